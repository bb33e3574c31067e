// logic: only '#' stops a line of sight, so people see through each other
#include <bits/stdc++.h>
using namespace std;

const string look = "v>^<";
const int di[] = {1, 0, -1, 0};
const int dj[] = {0, 1, 0, -1};
int h, w;
string a[2005];
bool bad[2005][2005];

bool ok(int i, int j) { return i >= 0 && j >= 0 && i < h && j < w && a[i][j] != '#'; }

int main() {
  cin >> h >> w;
  for (int i = 0; i < h; ++i) cin >> a[i];
  queue<array<int, 3>> q;
  for (int i = 0; i < h; ++i) {
    for (int j = 0; j < w; ++j) {
      if (a[i][j] == 'S') q.push({i, j, 0});
      size_t v = look.find(a[i][j]);
      if (v == string::npos || (ok(i - di[v], j - dj[v]) && a[i - di[v]][j - dj[v]] == a[i][j])) continue;
      for (int y = i, x = j; ok(y, x); y += di[v], x += dj[v]) bad[y][x] = true;
    }
  }
  while (!q.empty()) {
    auto [i, j, d] = q.front();
    q.pop();
    if (a[i][j] == 'G') {
      cout << d << '\n';
      return 0;
    }
    for (int v = 0; v < 4; ++v) {
      int y = i + di[v], x = j + dj[v];
      if (ok(y, x) && !bad[y][x]) {
        bad[y][x] = true;
        q.push({y, x, d + 1});
      }
    }
  }
  cout << -1 << '\n';
}
