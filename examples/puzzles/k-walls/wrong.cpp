// Wrong: one visited mark per cell, so an early arrival shuts out a later one with more breaks left.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct State {
    int row, col, breaks_left, cells;
};

const int DR[4] = {1, 0, -1, 0};
const int DC[4] = {0, 1, 0, -1};

int solve(const std::vector<std::string>& grid, int n, int m, int k) {
    std::vector<bool> seen(n * m);
    seen[0] = true;
    std::queue<State> queue;
    for (queue.push({0, 0, k, 1}); !queue.empty(); queue.pop()) {
        State s = queue.front();
        if (s.row == n - 1 && s.col == m - 1) return s.cells;
        for (int d = 0; d < 4; d++) {
            int r = s.row + DR[d], c = s.col + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            int left = s.breaks_left - (grid[r][c] == '1');
            if (left < 0 || seen[r * m + c]) continue;
            seen[r * m + c] = true;
            queue.push({r, c, left, s.cells + 1});
        }
    }
    return -1;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n, m, k;
    std::cin >> n >> m >> k;
    std::vector<std::string> grid(n);
    for (std::string& row : grid) std::cin >> row;
    std::cout << solve(grid, n, m, k) << '\n';
}
