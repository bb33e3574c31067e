#include <bits/stdc++.h>
#define fastio ios::sync_with_stdio(0), cin.tie(0)
using namespace std;

int n, m, k;
string board[1000];
bitset<11> vis[1000][1000];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int main(void) {
  fastio;
#ifndef ONLINE_JUDGE
  // freopen("input.txt", "r", stdin);
#endif
  cin >> n >> m >> k;
  for (int i = 0; i < n; i++) cin >> board[i];
  queue<tuple<int, int, int>> Q;
  Q.push({0, 0, 0});
  vis[0][0][0] = 1;
  for (int len = 1; !Q.empty(); len++) {
    for (int sz = Q.size(); sz--; Q.pop()) {
      auto [x, y, w] = Q.front();
      if (x == n - 1 && y == m - 1) {
        cout << len;
        return 0;
      }
      for (int dir = 0; dir < 4; dir++) {
        int nx = x + dx[dir], ny = y + dy[dir];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
        int nw = w + board[nx][ny] - '0';
        if (nw > k || vis[nx][ny][nw]) continue;
        vis[nx][ny][nw] = 1;
        Q.push({nx, ny, nw});
      }
    }
  }
  cout << -1;
}
