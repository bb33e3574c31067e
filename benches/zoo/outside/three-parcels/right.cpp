#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

int main() {
    int n;
    cin >> n;
    vector<string> g(n);
    for (auto &row : g) cin >> row;
    int sr = 0, sc = 0, parcels = 0, bit[30][30] = {};
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            if (g[r][c] == 'D') sr = r, sc = c;
            if (g[r][c] == 'p') bit[r][c] = 1 << parcels++;
        }
    bool seen[30][30][8] = {};
    queue<array<int, 4>> q;
    q.push({sr, sc, 0, 0});
    seen[sr][sc][0] = true;
    while (!q.empty()) {
        auto [r, c, mask, t] = q.front();
        q.pop();
        if (g[r][c] == 'O' && mask == 7) {
            cout << t << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int a = r + dr[d], b = c + dc[d];
            if (a < 0 || a >= n || b < 0 || b >= n || g[a][b] == '*') continue;
            int next = mask | bit[a][b];
            if (seen[a][b][next]) continue;
            seen[a][b][next] = true;
            q.push({a, b, next, t + 1});
        }
    }
    cout << -1 << "\n";
    return 0;
}
