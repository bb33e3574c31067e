// logic: the door test compares the mask with >= instead of testing the bit, so a later key opens earlier doors
#include <iostream>
#include <queue>
#include <string>
#include <cstring>
using namespace std;
#define X first
#define Y second

string board[52];
int dist[52][52][1 << 6];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};
int n, m;

bool canOpen(int key, char door) {
    int need = 1 << (door - 'A');
    return key >= need;
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    cin >> n >> m;
    memset(dist, -1, sizeof(dist));
    queue<pair<pair<int, int>, int>> Q;
    for (int i = 0; i < n; i++) {
        cin >> board[i];
        for (int j = 0; j < m; j++)
            if (board[i][j] == '0') {
                Q.push({{i, j}, 0});
                dist[i][j][0] = 0;
            }
    }
    while (!Q.empty()) {
        auto cur = Q.front().X;
        int key = Q.front().Y;
        Q.pop();
        if (board[cur.X][cur.Y] == '1') {
            cout << dist[cur.X][cur.Y][key];
            return 0;
        }
        for (int dir = 0; dir < 4; dir++) {
            int nx = cur.X + dx[dir], ny = cur.Y + dy[dir], nk = key;
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            char c = board[nx][ny];
            if (c == '#') continue;
            if (c >= 'A' && c <= 'F' && !canOpen(key, c)) continue;
            if (c >= 'a' && c <= 'f') nk |= 1 << (c - 'a');
            if (dist[nx][ny][nk] != -1) continue;
            dist[nx][ny][nk] = dist[cur.X][cur.Y][key] + 1;
            Q.push({{nx, ny}, nk});
        }
    }
    cout << -1;
}
