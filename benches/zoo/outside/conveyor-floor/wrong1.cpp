// logic: the 0-1 search fixes a cell when it is first queued, so a free ride cannot improve it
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
    deque<pair<int, int>> q;
    q.push_back({0, 0});
    dist[0][0] = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop_front();
        if (r == n - 1 && c == m - 1) break;
        bool belt = g[r][c] != '.';
        for (int d = 0; d < 4; d++) {
            if (belt && g[r][c] != arrows[d]) continue;
            int a = r + dr[d], b = c + dc[d];
            if (a < 0 || a >= n || b < 0 || b >= m || g[a][b] == 'O') continue;
            int cost = dist[r][c] + (belt ? 0 : 1);
            if (dist[a][b] != INF) continue;
            dist[a][b] = cost;
            if (belt) q.push_front({a, b});
            else q.push_back({a, b});
        }
    }
    int answer = dist[n - 1][m - 1];
    cout << (answer == INF ? -1 : answer) << "\n";
    return 0;
}
