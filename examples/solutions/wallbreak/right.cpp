// Right: breadth-first search over (cell, whether a wall has been broken).
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct State {
    int row, col, broken, cells;
};

const int DR[4] = {1, 0, -1, 0};
const int DC[4] = {0, 1, 0, -1};

bool seen[1000][1000][2];

int solve(const std::vector<std::string>& grid, int n, int m) {
    std::queue<State> queue;
    seen[0][0][0] = true;
    for (queue.push({0, 0, 0, 1}); !queue.empty(); queue.pop()) {
        State s = queue.front();
        if (s.row == n - 1 && s.col == m - 1) return s.cells;
        for (int d = 0; d < 4; d++) {
            int r = s.row + DR[d], c = s.col + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            int broken = s.broken + (grid[r][c] == '1');
            if (broken > 1 || seen[r][c][broken]) continue;
            seen[r][c][broken] = true;
            queue.push({r, c, broken, s.cells + 1});
        }
    }
    return -1;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n, m;
    std::cin >> n >> m;
    std::vector<std::string> grid(n);
    for (std::string& row : grid) std::cin >> row;
    std::cout << solve(grid, n, m) << '\n';
}
