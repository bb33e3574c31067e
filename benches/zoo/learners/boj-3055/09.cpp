// speed: the hedgehog's cells are marked when popped and never skipped, so the queue grows exponentially
#include <cstdio>
#include <vector>
#include <queue>
using namespace std;
using pii = pair<int, int>;

int n, m, vy[4] = {1, -1, 0, 0}, vx[4] = {0, 0, 1, -1};
char g[53][53];
bool seen[53][53];

int main() {
    scanf("%d %d", &n, &m);
    queue<pii> w, s;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            scanf(" %c", &g[i][j]);
            if (g[i][j] == '*') w.push({i, j});
            else if (g[i][j] == 'S') s.push({i, j});
        }
    for (int t = 0; !s.empty(); t++) {
        for (int k = w.size(); k > 0; k--) {
            pii p = w.front();
            w.pop();
            for (int d = 0; d < 4; d++) {
                int y = p.first + vy[d], x = p.second + vx[d];
                if (g[y][x] == '.') g[y][x] = '*', w.push({y, x});
            }
        }
        for (int k = s.size(); k > 0; k--) {
            pii p = s.front();
            s.pop();
            seen[p.first][p.second] = true;
            if (g[p.first][p.second] == 'D') {
                printf("%d", t);
                return 0;
            }
            for (int d = 0; d < 4; d++) {
                int y = p.first + vy[d], x = p.second + vx[d];
                if (!seen[y][x] && (g[y][x] == '.' || g[y][x] == 'D')) s.push({y, x});
            }
        }
    }
    printf("KAKTUS");
}
