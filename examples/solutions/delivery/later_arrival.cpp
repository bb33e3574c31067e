// Wrong: tries both orders and keeps every shortest arrival at the first C, but drops longer
// arrivals, whose heading can make the second leg shorter.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Cell {
    int row, col;
};

struct State {
    int row, col, heading, moves;
};

const int DR[4] = {1, 0, -1, 0};
const int DC[4] = {0, 1, 0, -1};

int n, m;
std::vector<std::string> grid;

// All the equally short ways to arrive at `goal`, one for each heading.
std::vector<State> shortest_arrivals(const std::vector<State>& starts, Cell goal) {
    bool seen[50][50][4] = {};
    std::vector<State> arrivals;
    std::queue<State> queue;
    for (State s : starts) queue.push(s);
    for (; !queue.empty(); queue.pop()) {
        State s = queue.front();
        if (!arrivals.empty() && s.moves > arrivals[0].moves) break;
        if (s.row == goal.row && s.col == goal.col) arrivals.push_back(s);
        for (int d = 0; d < 4; d++) {
            int r = s.row + DR[d], c = s.col + DC[d];
            if (d == s.heading || r < 0 || r >= n || c < 0 || c >= m) continue;
            if (grid[r][c] == '#' || seen[r][c][d]) continue;
            seen[r][c][d] = true;
            queue.push({r, c, d, s.moves + 1});
        }
    }
    return arrivals;
}

int main() {
    std::cin >> n >> m;
    grid.resize(n);
    std::vector<State> start;
    std::vector<Cell> targets;
    for (int r = 0; r < n; r++) {
        std::cin >> grid[r];
        for (int c = 0; c < m; c++) {
            if (grid[r][c] == 'S') start.push_back({r, c, -1, 0});
            if (grid[r][c] == 'C') targets.push_back({r, c});
        }
    }
    int best = -1;
    for (int first = 0; first < 2; first++) {
        auto halfway = shortest_arrivals(start, targets[first]);
        auto done = shortest_arrivals(halfway, targets[1 - first]);
        if (!done.empty() && (best == -1 || done[0].moves < best)) best = done[0].moves;
    }
    std::cout << best << '\n';
}
