// logic: joins two searches only at a wall, so a grid with no usable wall gives -1
#include <cstdio>
#include <queue>
#include <algorithm>
using namespace std;

int n, m;
char s[1002][1002];
int A[1002][1002], B[1002][1002];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

void bfs(int sy, int sx, int d[][1002]) {
    queue<pair<int, int>> q;
    q.push(make_pair(sy, sx));
    d[sy][sx] = 1;
    while (!q.empty()) {
        int y = q.front().first, x = q.front().second;
        q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m || d[ny][nx]) continue;
            d[ny][nx] = d[y][x] + 1;
            if (s[ny][nx] == '0') q.push(make_pair(ny, nx));
        }
    }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", s[i]);
    bfs(0, 0, A);
    bfs(n - 1, m - 1, B);
    int ans = 1e9;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (s[i][j] == '1' && A[i][j] && B[i][j]) ans = min(ans, A[i][j] + B[i][j] - 1);
    printf("%d\n", ans == 1e9 ? -1 : ans);
}
