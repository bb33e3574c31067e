// logic: a cell may be entered again with more fuel only once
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
    vector<vector<int>> best(n, vector<int>(m, -1));
    int entered[30][30] = {};
    queue<array<int, 4>> q;
    q.push({sr, sc, tank, 0});
    best[sr][sc] = tank;
    while (!q.empty()) {
        auto [r, c, fuel, t] = q.front();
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
            if (left <= best[a][b] || entered[a][b] == 2) continue;
            entered[a][b]++;
            best[a][b] = left;
            q.push({a, b, left, t + 1});
        }
    }
    cout << -1 << "\n";
    return 0;
}
