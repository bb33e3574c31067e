// logic: the start is marked visited for every direction and delivery state, so it can never be crossed again
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int n, m;
int vis[4][4][51][51];
const int mv[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
struct item { int r, c, d, mask; };

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    cin >> n >> m;
    vector<string> v(n);
    int sr = 0, sc = 0;
    char label = '1';
    for (int i = 0; i < n; ++i) {
        cin >> v[i];
        for (int j = 0; j < m; ++j) {
            if (v[i][j] == 'S') sr = i, sc = j;
            else if (v[i][j] == 'C') v[i][j] = label++;
        }
    }
    queue<item> q;
    for (int d = 0; d < 4; ++d) {
        for (int k = 0; k < 4; ++k) vis[k][d][sr][sc] = 1;
    }
    q.push({sr, sc, -1, 0});
    int t = 0;
    while (!q.empty()) {
        int size = q.size();
        while (size--) {
            item f = q.front();
            q.pop();
            if (f.mask == 3) {
                cout << t;
                return 0;
            }
            for (int d = 0; d < 4; ++d) {
                int r = f.r + mv[d][0], c = f.c + mv[d][1], mask = f.mask;
                if (d == f.d || r < 0 || r >= n || c < 0 || c >= m || v[r][c] == '#') continue;
                if (isdigit(v[r][c])) mask |= v[r][c] - '0';
                if (vis[mask][d][r][c]) continue;
                vis[mask][d][r][c] = 1;
                q.push({r, c, d, mask});
            }
        }
        ++t;
    }
    cout << -1;
}
