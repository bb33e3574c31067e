// Right: breadth-first search over (cell, last heading, set of delivered Cs).
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct State {
    int row, col, heading, delivered, moves;
};

const int DR[4] = {0, 0, 1, -1};
const int DC[4] = {1, -1, 0, 0};

int bit[50][50];
bool seen[50][50][4][4];

int solve(const std::vector<std::string>& grid, int n, int m) {
    std::queue<State> queue;
    int next_bit = 1;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (grid[r][c] == 'S') queue.push({r, c, -1, 0, 0});
            if (grid[r][c] == 'C') bit[r][c] = next_bit++;
        }
    }
    for (; !queue.empty(); queue.pop()) {
        State s = queue.front();
        if (s.delivered == 3) return s.moves;
        for (int d = 0; d < 4; d++) {
            int r = s.row + DR[d], c = s.col + DC[d];
            if (d == s.heading || r < 0 || r >= n || c < 0 || c >= m || grid[r][c] == '#') continue;
            int delivered = s.delivered | bit[r][c];
            if (seen[r][c][d][delivered]) continue;
            seen[r][c][d][delivered] = true;
            queue.push({r, c, d, delivered, s.moves + 1});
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
