// logic: one visited table serves both states, so a walk that broke a wall blocks one that has not
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Node { int x, y, len; bool broke; };
string map_[1000];
bool visited[1000][1000];
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};

int main() {
    ios_base::sync_with_stdio(false);
    int N, M;
    cin >> N >> M;
    for (int i = 0; i < N; i++) cin >> map_[i];
    queue<Node> q;
    q.push({0, 0, 1, false});
    visited[0][0] = true;
    while (!q.empty()) {
        Node n = q.front();
        q.pop();
        if (n.x == N - 1 && n.y == M - 1) {
            cout << n.len;
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int x = n.x + dx[i], y = n.y + dy[i];
            if (x < 0 || y < 0 || x >= N || y >= M || visited[x][y]) continue;
            if (map_[x][y] == '0') {
                visited[x][y] = true;
                q.push({x, y, n.len + 1, n.broke});
            } else if (!n.broke) {
                visited[x][y] = true;
                q.push({x, y, n.len + 1, true});
            }
        }
    }
    cout << -1;
}
