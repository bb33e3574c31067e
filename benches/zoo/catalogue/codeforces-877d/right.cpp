/**
 *    created: 877D
**/
#include <bits/stdc++.h>

using namespace std;

#ifdef LOCAL
#include "algo/debug.h"
#else
#define debug(...) 42
#endif

int main() {
  ios::sync_with_stdio(false);
  cin.tie(0);
  int n, m, k;
  cin >> n >> m >> k;
  vector<string> s(n);
  for (auto& row : s) cin >> row;
  int xa, ya, xb, yb;
  cin >> xa >> ya >> xb >> yb;
  --xa; --ya; --xb; --yb;
  const int inf = (int) 1e9;
  vector<vector<int>> d(n, vector<int>(m, inf));
  vector<pair<int, int>> que(1, {xa, ya});
  d[xa][ya] = 0;
  const int D[] = {1, 0, -1, 0, 1};
  for (int b = 0; b < (int) que.size(); b++) {
    int x = que[b].first, y = que[b].second;
    debug(x, y);
    for (int dir = 0; dir < 4; dir++) {
      for (int t = 1; t <= k; t++) {
        int u = x + t * D[dir], v = y + t * D[dir + 1];
        if (min(u, v) < 0 || u >= n || v >= m || s[u][v] == '#' || d[u][v] < d[x][y] + 1) break;
        if (d[u][v] == inf) {
          d[u][v] = d[x][y] + 1;
          que.emplace_back(u, v);
        }
      }
    }
  }
  cout << (d[xb][yb] == inf ? -1 : d[xb][yb]) << '\n';
  return 0;
}
