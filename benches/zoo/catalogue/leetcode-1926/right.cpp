#include <iostream>
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int nearestExit(vector<vector<char>>& maze, vector<int>& entrance) {
        const int m = maze.size(), n = maze[0].size();
        static constexpr int dirs[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        queue<pair<int, int>> q;
        q.emplace(entrance[0], entrance[1]);
        maze[entrance[0]][entrance[1]] = '+';
        for (int steps = 1; !q.empty(); ++steps) {
            for (int sz = q.size(); sz > 0; --sz) {
                const auto [i, j] = q.front();
                q.pop();
                for (const auto& [dx, dy] : dirs) {
                    const int x = i + dx, y = j + dy;
                    if (x < 0 || x == m || y < 0 || y == n || maze[x][y] == '+') continue;
                    if (x == 0 || x == m - 1 || y == 0 || y == n - 1) return steps;
                    maze[x][y] = '+';
                    q.emplace(x, y);
                }
            }
        }
        return -1;
    }
};

int main() {
    vector<vector<char>> maze = {{'+', '+', '+'}, {'.', '.', '.'}, {'+', '+', '+'}};
    vector<int> entrance = {1, 0};
    cout << Solution().nearestExit(maze, entrance) << endl;  // 2
    return 0;
}
