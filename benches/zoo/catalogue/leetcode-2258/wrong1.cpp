// logic: treats the safehouse like any other cell, so arriving together with the fire counts as a loss
class Solution {
    int d[5] = {0, 1, 0, -1, 0};
public:
    int maximumMinutes(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size();
        vector<vector<int>> fire(m, vector<int>(n, INT_MAX));
        queue<array<int, 2>> q;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                if (grid[i][j] == 1) fire[i][j] = 0, q.push({i, j});
        auto grass = [&](int x, int y) { return x >= 0 && y >= 0 && x < m && y < n && grid[x][y] == 0; };
        for (; !q.empty(); q.pop()) {
            auto [i, j] = q.front();
            for (int k = 0; k < 4; k++) {
                int x = i + d[k], y = j + d[k + 1];
                if (grass(x, y) && fire[x][y] == INT_MAX) fire[x][y] = fire[i][j] + 1, q.push({x, y});
            }
        }
        auto check = [&](int wait) {
            vector<vector<bool>> vis(m, vector<bool>(n));
            queue<array<int, 3>> p;
            for (p.push({0, 0, wait}); !p.empty(); p.pop()) {
                auto [i, j, t] = p.front();
                if (!grass(i, j) || vis[i][j] || t >= fire[i][j]) continue;
                if (i == m - 1 && j == n - 1) return true;
                vis[i][j] = true;
                for (int k = 0; k < 4; k++) p.push({i + d[k], j + d[k + 1], t + 1});
            }
            return false;
        };
        int lo = -1, hi = m * n;
        while (lo < hi) {
            int mid = (lo + hi + 1) / 2;
            if (check(mid)) lo = mid;
            else hi = mid - 1;
        }
        return lo == m * n ? 1000000000 : lo;
    }
};
