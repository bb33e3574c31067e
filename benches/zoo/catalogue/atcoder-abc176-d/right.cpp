#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (int)(n); i++)
using P = pair<int, int>;
template <class T> bool chmin(T& a, T b) { return b < a ? a = b, true : false; }
const int INF = 1001001001;

int main() {
  int h, w, si, sj, ti, tj;
  cin >> h >> w >> si >> sj >> ti >> tj;
  --si; --sj; --ti; --tj;
  vector<string> s(h);
  rep(i, h) cin >> s[i];
  vector dist(h, vector<int>(w, INF));
  deque<pair<int, P>> q;
  dist[si][sj] = 0;
  q.push_back({0, {si, sj}});
  while (!q.empty()) {
    auto [d, p] = q.front();
    q.pop_front();
    auto [i, j] = p;
    if (dist[i][j] != d) continue;
    for (int a = -2; a <= 2; a++) for (int b = -2; b <= 2; b++) {
      int ni = i + a, nj = j + b;
      if (ni < 0 || nj < 0 || ni >= h || nj >= w || s[ni][nj] == '#') continue;
      int c = abs(a) + abs(b) > 1;
      if (!chmin(dist[ni][nj], d + c)) continue;
      if (c) q.push_back({d + 1, {ni, nj}});
      else q.push_front({d, {ni, nj}});
    }
  }
#ifdef LOCAL
  rep(i, h) rep(j, w) cerr << dist[i][j] << " \n"[j == w - 1];
#endif
  cout << (dist[ti][tj] == INF ? -1 : dist[ti][tj]) << endl;
}
