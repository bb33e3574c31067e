// logic: makes just three sweeps (down-right, up-left, down-right), too few for a winding path
class Solution {
public:
    int minCost(vector<vector<int>>& g) {
        int m = g.size(), n = g[0].size();
        vector<vector<int>> dp(m, vector<int>(n, 1e8));
        dp[0][0] = 0;
        auto forward = [&] {
            for (int i = 0; i < m; ++i)
                for (int j = 0; j < n; ++j) {
                    if (i) dp[i][j] = min(dp[i][j], dp[i - 1][j] + (g[i - 1][j] != 3));
                    if (j) dp[i][j] = min(dp[i][j], dp[i][j - 1] + (g[i][j - 1] != 1));
                }
        };
        forward();
        for (int i = m - 1; i >= 0; --i)
            for (int j = n - 1; j >= 0; --j) {
                if (i + 1 < m) dp[i][j] = min(dp[i][j], dp[i + 1][j] + (g[i + 1][j] != 4));
                if (j + 1 < n) dp[i][j] = min(dp[i][j], dp[i][j + 1] + (g[i][j + 1] != 2));
            }
        forward();
        return dp.back().back();
    }
};
