// logic: a state is dropped when its cell was reached at exactly the same cost with the pass in the other state
#include <array>
#include <functional>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
const int INF = 1000000000;

int main() {
    int n, m, sr, sc, tr, tc;
    cin >> n >> m >> sr >> sc >> tr >> tc;
    vector<vector<int>> g(n, vector<int>(m));
    for (auto &row : g)
        for (int &x : row) cin >> x;
    auto inside = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < m; };
    vector<vector<array<int, 2>>> dist(n, vector<array<int, 2>>(m, {INF, INF}));
    using State = array<int, 4>;  // cost, row, column, whether the pass is used
    priority_queue<State, vector<State>, greater<State>> pq;
    auto relax = [&](int cost, int r, int c, int used) {
        if (cost >= dist[r][c][used] || cost == dist[r][c][1 - used]) return;
        dist[r][c][used] = cost;
        pq.push({cost, r, c, used});
    };
    relax(0, sr, sc, 0);
    while (!pq.empty()) {
        auto [cost, r, c, used] = pq.top();
        pq.pop();
        if (cost > dist[r][c][used]) continue;
        if (r == tr && c == tc) {
            cout << cost << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int a = r + dr[d], b = c + dc[d];
            if (!inside(a, b)) continue;
            relax(cost + g[a][b], a, b, used);
            if (!used && inside(a + dr[d], b + dc[d])) relax(cost, a + dr[d], b + dc[d], 1);
        }
    }
    cout << -1 << "\n";
    return 0;
}
