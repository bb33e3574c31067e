// Wrong: walks to the nearest C, then searches again from that one cell and heading.
// Another heading, a longer first leg or the other C first can be better overall.
#include <iostream>
#include <optional>
#include <queue>
#include <string>
#include <vector>

struct State {
    int row, col, heading, moves;
};

// Down, right, up, left.
const int DR[4] = {1, 0, -1, 0};
const int DC[4] = {0, 1, 0, -1};

int n, m;
std::vector<std::string> grid;

// Walks on to the nearest C and takes it off the grid.
std::optional<State> deliver_next(State from) {
    bool seen[50][50][4] = {};
    std::queue<State> queue;
    for (queue.push(from); !queue.empty(); queue.pop()) {
        State s = queue.front();
        for (int d = 0; d < 4; d++) {
            int r = s.row + DR[d], c = s.col + DC[d];
            if (d == s.heading || r < 0 || r >= n || c < 0 || c >= m) continue;
            if (grid[r][c] == '#' || seen[r][c][d]) continue;
            State next{r, c, d, s.moves + 1};
            if (grid[r][c] == 'C') {
                grid[r][c] = '.';
                return next;
            }
            seen[r][c][d] = true;
            queue.push(next);
        }
    }
    return std::nullopt;
}

int main() {
    std::cin >> n >> m;
    grid.resize(n);
    std::optional<State> at;
    for (int r = 0; r < n; r++) {
        std::cin >> grid[r];
        for (int c = 0; c < m; c++) {
            if (grid[r][c] == 'S') at = State{r, c, -1, 0};
        }
    }
    for (int leg = 0; leg < 2 && at; leg++) at = deliver_next(*at);
    std::cout << (at ? at->moves : -1) << '\n';
}
