// Right: breadth-first search that enters a cell again only with more jumps left than before.
#include <iostream>
#include <queue>
#include <vector>

struct State {
    int row, col, jumps_left, moves;
};

// Four steps, then eight jumps.
const int DR[12] = {1, 0, -1, 0, 1, 2, 2, 1, -1, -2, -2, -1};
const int DC[12] = {0, 1, 0, -1, 2, 1, -1, -2, -2, -1, 1, 2};

int solve(const std::vector<int>& wall, int height, int width, int k) {
    std::vector<int> most_left(height * width, -1);
    most_left[0] = k;
    std::queue<State> queue;
    for (queue.push({0, 0, k, 0}); !queue.empty(); queue.pop()) {
        State s = queue.front();
        if (s.row == height - 1 && s.col == width - 1) return s.moves;
        for (int d = 0; d < 12; d++) {
            int r = s.row + DR[d], c = s.col + DC[d];
            if (r < 0 || r >= height || c < 0 || c >= width || wall[r * width + c]) continue;
            int left = s.jumps_left - (d >= 4);
            if (left <= most_left[r * width + c]) continue;
            most_left[r * width + c] = left;
            queue.push({r, c, left, s.moves + 1});
        }
    }
    return -1;
}

int main() {
    std::ios::sync_with_stdio(false);
    int k, width, height;
    std::cin >> k >> width >> height;
    std::vector<int> wall(height * width);
    for (int& cell : wall) std::cin >> cell;
    std::cout << solve(wall, height, width, k) << '\n';
}
