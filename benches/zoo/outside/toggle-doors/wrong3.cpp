// logic: the walk never steps straight back, except off a switch
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

int main() {
    int n, m;
    cin >> m >> n;
    vector<string> g(n);
    for (auto &row : g) cin >> row;
    int sr = 0, sc = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (g[r][c] == '@') sr = r, sc = c;
    bool seen[30][30][2] = {};
    queue<array<int, 5>> q;
    q.push({sr, sc, 0, 0, -1});
    seen[sr][sc][0] = true;
    while (!q.empty()) {
        auto [r, c, on, t, back] = q.front();
        q.pop();
        if (g[r][c] == '$') {
            cout << t << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            if (d == back && g[r][c] != '!') continue;
            int a = r + dr[d], b = c + dc[d];
            if (a < 0 || a >= n || b < 0 || b >= m || g[a][b] == '#') continue;
            if (g[a][b] == (on ? '/' : '=')) continue;
            int next = on;
            if (g[a][b] == '!') next ^= 1;
            if (seen[a][b][next]) continue;
            seen[a][b][next] = true;
            q.push({a, b, next, t + 1, (d + 2) % 4});
        }
    }
    cout << -1 << "\n";
    return 0;
}
