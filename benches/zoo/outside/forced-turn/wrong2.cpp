// logic: the visited key keeps the axis of the last step, not its direction
#include <array>
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<string> g(n);
    for (auto &row : g) cin >> row;
    bool done[30][30][2][6] = {};
    using State = array<int, 5>;  // cost, row, column, direction, steps in that direction
    priority_queue<State, vector<State>, greater<State>> pq;
    pq.push({0, 0, 0, 1, 0});
    pq.push({0, 0, 0, 2, 0});
    while (!pq.empty()) {
        auto [cost, r, c, d, run] = pq.top();
        pq.pop();
        if (done[r][c][d % 2][run]) continue;
        done[r][c][d % 2][run] = true;
        if (r == n - 1 && c == m - 1) {
            cout << cost << "\n";
            return 0;
        }
        for (int e = 0; e < 4; e++) {
            if (e == (d + 2) % 4) continue;
            int a = r + dr[e], b = c + dc[e], next = e == d ? run + 1 : 1;
            if (a < 0 || a >= n || b < 0 || b >= m || next > k) continue;
            pq.push({cost + g[a][b] - '0', a, b, e, next});
        }
    }
    cout << -1 << "\n";
    return 0;
}
