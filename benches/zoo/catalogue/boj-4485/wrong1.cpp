// logic: the global heap is not emptied after the early exit, so its entries leak into the next case
#include <bits/stdc++.h>
using namespace std;
typedef tuple<int, int, int> T;

int n, a[126][126], dist[126][126];
priority_queue<T, vector<T>, greater<T>> pq;
const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

int main() {
    for (int tc = 1; scanf("%d", &n) == 1 && n; tc++) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                scanf("%d", &a[i][j]);
                dist[i][j] = 1e9;
            }
        dist[0][0] = a[0][0];
        pq.push({a[0][0], 0, 0});
        while (pq.size()) {
            auto [c, y, x] = pq.top();
            pq.pop();
            if (y == n - 1 && x == n - 1) break;
            for (int i = 0; i < 4; i++) {
                int ny = y + dy[i], nx = x + dx[i];
                if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
                if (dist[ny][nx] > c + a[ny][nx]) {
                    dist[ny][nx] = c + a[ny][nx];
                    pq.push({dist[ny][nx], ny, nx});
                }
            }
        }
        printf("Problem %d: %d\n", tc, dist[n - 1][n - 1]);
    }
}
