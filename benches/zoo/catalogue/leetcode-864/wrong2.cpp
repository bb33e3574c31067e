// logic: the global mask of wanted keys is never reset, so keys of an earlier call are still demanded
int allKeys = 0;
bool vis[30][30][64];

class Solution {
public:
    int shortestPathAllKeys(vector<string>& grid) {
        memset(vis, 0, sizeof(vis));
        int n = grid.size(), m = grid[0].size();
        queue<vector<int>> q;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (grid[i][j] == '@') q.push({i, j, 0, 0});
                if (islower(grid[i][j])) allKeys |= 1 << (grid[i][j] - 'a');
            }
        }
        int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
        while (!q.empty()) {
            auto it = q.front();
            q.pop();
            if (it[2] == allKeys) return it[3];
            for (int k = 0; k < 4; k++) {
                int r = it[0] + dr[k], c = it[1] + dc[k], mask = it[2];
                if (r < 0 || c < 0 || r >= n || c >= m || grid[r][c] == '#') continue;
                char ch = grid[r][c];
                if (isupper(ch) && !((mask >> (ch - 'A')) & 1)) continue;
                if (islower(ch)) mask |= 1 << (ch - 'a');
                if (!vis[r][c][mask]) {
                    vis[r][c][mask] = true;
                    q.push({r, c, mask, it[3] + 1});
                }
            }
        }
        return -1;
    }
};
