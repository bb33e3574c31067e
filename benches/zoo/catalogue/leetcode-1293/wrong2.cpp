// speed: backtracking over every simple path, cut only by the best length found so far
class Solution {
public:
    int best = INT_MAX;

    void dfs(vector<vector<int>>& grid, int i, int j, int k, int steps) {
        int m = grid.size(), n = grid[0].size();
        if (i < 0 || j < 0 || i >= m || j >= n || grid[i][j] == -1 || steps >= best) return;
        int cell = grid[i][j];
        if (cell > k) return;
        if (i == m - 1 && j == n - 1) {
            best = steps;
            return;
        }
        grid[i][j] = -1;
        dfs(grid, i + 1, j, k - cell, steps + 1);
        dfs(grid, i, j + 1, k - cell, steps + 1);
        dfs(grid, i - 1, j, k - cell, steps + 1);
        dfs(grid, i, j - 1, k - cell, steps + 1);
        grid[i][j] = cell;
    }

    int shortestPath(vector<vector<int>>& grid, int k) {
        dfs(grid, 0, 0, k, 0);
        return best == INT_MAX ? -1 : best;
    }
};
