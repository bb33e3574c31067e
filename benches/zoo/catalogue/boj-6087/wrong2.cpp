// speed: ties are queued again with no check of direction, so equal states multiply without bound
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Laser { int r, c, dir, mirror; };

int main() {
    int W, H;
    cin >> W >> H;
    vector<string> v(H);
    vector<pair<int, int>> C;
    for (int i = 0; i < H; i++) {
        cin >> v[i];
        for (int j = 0; j < W; j++)
            if (v[i][j] == 'C') C.emplace_back(i, j);
    }
    vector<vector<int>> cnt(H, vector<int>(W, 987654321));
    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    queue<Laser> q;
    for (int d = 0; d < 4; d++) q.push({C[0].first, C[0].second, d, 0});
    cnt[C[0].first][C[0].second] = 0;
    while (!q.empty()) {
        Laser l = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int r = l.r + dr[d], c = l.c + dc[d], m = l.mirror + (d != l.dir);
            if (r < 0 || r >= H || c < 0 || c >= W || v[r][c] == '*') continue;
            if (cnt[r][c] >= m) {
                cnt[r][c] = m;
                q.push({r, c, d, m});
            }
        }
    }
    cout << cnt[C[1].first][C[1].second];
}
