// logic: a run skips a wall instead of ending at it, so the robot jumps over walls
#include <array>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> g(n, vector<int>(m));
    for (auto &row : g)
        for (int &x : row) cin >> x;
    int sr, sc, sd, tr, tc;
    cin >> sr >> sc >> sd >> tr >> tc;
    sr--, sc--, sd--, tr--, tc--;
    bool seen[30][30][4] = {};
    queue<array<int, 4>> q;
    q.push({sr, sc, sd, 0});
    seen[sr][sc][sd] = true;
    while (!q.empty()) {
        auto [r, c, d, t] = q.front();
        q.pop();
        if (r == tr && c == tc) {
            cout << t << "\n";
            return 0;
        }
        for (int turn : {1, 3}) {
            int e = (d + turn) % 4;
            if (seen[r][c][e]) continue;
            seen[r][c][e] = true;
            q.push({r, c, e, t + 1});
        }
        for (int k = 1; k <= 3; k++) {
            int a = r + dr[d] * k, b = c + dc[d] * k;
            if (a < 0 || a >= n || b < 0 || b >= m) break;
            if (g[a][b] == 1) continue;
            if (seen[a][b][d]) continue;
            seen[a][b][d] = true;
            q.push({a, b, d, t + 1});
        }
    }
    cout << -1 << "\n";
    return 0;
}
