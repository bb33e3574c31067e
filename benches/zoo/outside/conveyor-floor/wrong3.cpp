// logic: a ride is taken for a loop once it is longer than the longer side of the grid
#include <algorithm>
#include <deque>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
const string arrows = "^>v<";
const int INF = 1000000000;

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    for (auto &row : g) cin >> row;
    vector<vector<int>> dist(n, vector<int>(m, INF));
    auto inside = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < m; };
    deque<pair<int, int>> q;
    q.push_back({0, 0});
    dist[0][0] = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop_front();
        if (r == n - 1 && c == m - 1) break;
        for (int d = 0; d < 4; d++) {
            int a = r + dr[d], b = c + dc[d];
            for (int ride = 0; ride < max(n, m) && inside(a, b); ride++) {
                size_t e = arrows.find(g[a][b]);
                if (e == string::npos) break;
                a += dr[e], b += dc[e];
            }
            if (!inside(a, b) || g[a][b] != '.') continue;
            int cost = dist[r][c] + 1;
            if (cost >= dist[a][b]) continue;
            dist[a][b] = cost;
            q.push_back({a, b});
        }
    }
    int answer = dist[n - 1][m - 1];
    cout << (answer == INF ? -1 : answer) << "\n";
    return 0;
}
