// logic: the visited key keeps whether the van has refuelled, not how much fuel it has
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

int main() {
    int n, m, tank;
    cin >> n >> m >> tank;
    vector<string> g(n);
    for (auto &row : g) cin >> row;
    int sr = 0, sc = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (g[r][c] == 'V') sr = r, sc = c;
    bool seen[30][30][2] = {};
    queue<array<int, 5>> q;
    q.push({sr, sc, tank, 0, 0});
    seen[sr][sc][0] = true;
    while (!q.empty()) {
        auto [r, c, fuel, filled, t] = q.front();
        q.pop();
        if (g[r][c] == 'D') {
            cout << t << "\n";
            return 0;
        }
        if (fuel == 0) continue;
        for (int d = 0; d < 4; d++) {
            int a = r + dr[d], b = c + dc[d];
            if (a < 0 || a >= n || b < 0 || b >= m || g[a][b] == 'X') continue;
            int left = g[a][b] == '+' ? tank : fuel - 1;
            int now = filled || g[a][b] == '+';
            if (seen[a][b][now]) continue;
            seen[a][b][now] = true;
            q.push({a, b, left, now, t + 1});
        }
    }
    cout << -1 << "\n";
    return 0;
}
