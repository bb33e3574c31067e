class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size();
        // an orange that rots in minute t is stored as t + 2
        auto is = [&](int i, int j, int v) { return i >= 0 && j >= 0 && i < m && j < n && grid[i][j] == v; };
        for (int t = 2;; t++) {
            bool changed = false, fresh = false;
            for (int i = 0; i < m; i++) {
                for (int j = 0; j < n; j++) {
                    if (grid[i][j] != 1) continue;
                    fresh = true;
                    if (is(i - 1, j, t) || is(i + 1, j, t) || is(i, j - 1, t) || is(i, j + 1, t)) {
                        grid[i][j] = t + 1;
                        changed = true;
                    }
                }
            }
            if (!fresh) return t - 2;
            if (!changed) return -1;
        }
    }
};
