// Rotting Oranges, as a function for LeetCode.
#include <array>
#include <vector>

class Solution {
public:
    int orangesRotting(std::vector<std::vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size(), fresh = 0, minutes = 0;
        std::vector<std::array<int, 3>> queue;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                fresh += grid[r][c] == 1;
                if (grid[r][c] == 2) queue.push_back({r, c, 0});
            }
        }
        const int steps[] = {0, 1, 0, -1, 0};
        for (unsigned next = 0; next < queue.size(); next++) {
            auto [row, col, minute] = queue[next];
            minutes = minute;
            for (int side = 0; side < 4; side++) {
                int r = row + steps[side], c = col + steps[side + 1];
                if (r < 0 || c < 0 || r >= rows || c >= cols || grid[r][c] != 1) continue;
                grid[r][c] = 2;
                fresh--;
                queue.push_back({r, c, minute + 1});
            }
        }
        return fresh ? -1 : minutes;
    }
};
