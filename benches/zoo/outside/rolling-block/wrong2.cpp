// logic: the search gives up after as many moves as there are solid cells, though a cell has three poses
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// A pose is 0 upright, 1 lying along a row, or 2 lying along a column. (r, c) is the block's top left cell.
const int roll[3][4][3] = {
    {{-2, 0, 2}, {0, 1, 1}, {1, 0, 2}, {0, -2, 1}},
    {{-1, 0, 1}, {0, 2, 0}, {1, 0, 1}, {0, -1, 0}},
    {{-1, 0, 0}, {0, 1, 2}, {2, 0, 0}, {0, -1, 2}},
};

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    for (auto &row : g) cin >> row;
    int sr = 0, sc = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (g[r][c] == 'B') sr = r, sc = c;
    int cells = 0;
    for (auto &row : g)
        for (char x : row) cells += x != '_';
    auto solid = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < m && g[r][c] != '_'; };
    bool seen[30][30][3] = {};
    queue<array<int, 4>> q;
    q.push({sr, sc, 0, 0});
    seen[sr][sc][0] = true;
    while (!q.empty()) {
        auto [r, c, pose, t] = q.front();
        q.pop();
        if (pose == 0 && g[r][c] == 'H') {
            cout << t << "\n";
            return 0;
        }
        if (t >= cells) continue;
        for (auto &step : roll[pose]) {
            int a = r + step[0], b = c + step[1], p = step[2];
            int a2 = a + (p == 2), b2 = b + (p == 1);
            if (!solid(a, b) || !solid(a2, b2)) continue;
            if (p == 0 && g[a][b] == 'g') continue;
            if (seen[a][b][p]) continue;
            seen[a][b][p] = true;
            q.push({a, b, p, t + 1});
        }
    }
    cout << -1 << "\n";
    return 0;
}
