// Wrong: marks a cell as visited by how many keys are held, not by which.
#include <bitset>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct State {
    int row, col, keys, moves;
};

const int DR[4] = {1, 0, -1, 0};
const int DC[4] = {0, 1, 0, -1};

bool seen[50][50][7];

int solve(const std::vector<std::string>& grid, int n, int m) {
    std::queue<State> queue;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (grid[r][c] == '0') queue.push({r, c, 0, 0});
        }
    }
    for (; !queue.empty(); queue.pop()) {
        State s = queue.front();
        if (grid[s.row][s.col] == '1') return s.moves;
        for (int d = 0; d < 4; d++) {
            int r = s.row + DR[d], c = s.col + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= m || grid[r][c] == '#') continue;
            char cell = grid[r][c];
            int keys = s.keys;
            if (cell >= 'a' && cell <= 'f') keys |= 1 << (cell - 'a');
            if (cell >= 'A' && cell <= 'F' && !(keys & 1 << (cell - 'A'))) continue;
            int held = std::bitset<6>(keys).count();
            if (seen[r][c][held]) continue;
            seen[r][c][held] = true;
            queue.push({r, c, keys, s.moves + 1});
        }
    }
    return -1;
}

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<std::string> grid(n);
    for (std::string& row : grid) std::cin >> row;
    std::cout << solve(grid, n, m) << '\n';
}
