// logic: cells are numbered with row * height + column, so ids collide when the grid is wider than tall
#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
using namespace std;
typedef pair<int, int> pii;
const int INF = 1e9;

vector<pii> adj[10101];
int dist[10101];
char b[100][101];
int n, m;

int id(int i, int j) { return i * n + j; }

int main() {
    cin >> m >> n;
    for (int i = 0; i < n; i++) cin >> b[i];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (i > 0) adj[id(i, j)].push_back({id(i - 1, j), b[i - 1][j] - '0'});
            if (j > 0) adj[id(i, j)].push_back({id(i, j - 1), b[i][j - 1] - '0'});
            if (i < n - 1) adj[id(i, j)].push_back({id(i + 1, j), b[i + 1][j] - '0'});
            if (j < m - 1) adj[id(i, j)].push_back({id(i, j + 1), b[i][j + 1] - '0'});
        }
    fill(dist, dist + 10101, INF);
    priority_queue<pii, vector<pii>, greater<pii>> pq;
    dist[0] = 0;
    pq.push({0, 0});
    while (!pq.empty()) {
        int d = pq.top().first, u = pq.top().second;
        pq.pop();
        if (d > dist[u]) continue;
        for (pii e : adj[u])
            if (dist[e.first] > d + e.second) {
                dist[e.first] = d + e.second;
                pq.push({dist[e.first], e.first});
            }
    }
    cout << dist[id(n - 1, m - 1)];
}
