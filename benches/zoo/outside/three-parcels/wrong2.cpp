// logic: the best total starts at the number of cells, which a walk that doubles back can exceed
#include <algorithm>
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
    vector<array<int, 2>> spot(2);  // the depot, the office, then the parcels
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            if (g[r][c] == 'D') spot[0] = {r, c};
            if (g[r][c] == 'O') spot[1] = {r, c};
            if (g[r][c] == 'p') spot.push_back({r, c});
        }
    int leg[5][5];
    for (int i = 0; i < 5; i++) {
        vector<vector<int>> dist(n, vector<int>(n, -1));
        queue<array<int, 2>> q;
        q.push(spot[i]);
        dist[spot[i][0]][spot[i][1]] = 0;
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            for (int d = 0; d < 4; d++) {
                int a = r + dr[d], b = c + dc[d];
                if (a < 0 || a >= n || b < 0 || b >= n || g[a][b] == '*' || dist[a][b] >= 0) continue;
                dist[a][b] = dist[r][c] + 1;
                q.push({a, b});
            }
        }
        for (int j = 0; j < 5; j++) {
            leg[i][j] = dist[spot[j][0]][spot[j][1]];
            if (leg[i][j] < 0) {
                cout << -1 << "\n";
                return 0;
            }
        }
    }
    auto length = [&](array<int, 3> o) { return leg[0][o[0]] + leg[o[0]][o[1]] + leg[o[1]][o[2]] + leg[o[2]][1]; };
    array<int, 3> order = {2, 3, 4};
    int best = n * n;
    do best = min(best, length(order));
    while (next_permutation(order.begin(), order.end()));
    cout << best << "\n";
    return 0;
}
