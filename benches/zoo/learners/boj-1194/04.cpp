// logic: the popped key mask is changed inside the direction loop and leaks to later directions
#include <cstdio>
#include <queue>
#include <tuple>
using namespace std;

char a[55][55];
bool chk[64][55][55];
const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    queue<tuple<int, int, int, int>> q;
    for (int i = 0; i < n; i++) {
        scanf("%s", a[i]);
        for (int j = 0; j < m; j++)
            if (a[i][j] == '0') q.emplace(i, j, 0, 0), chk[0][i][j] = 1;
    }
    while (q.size()) {
        auto [x, y, key, t] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            char c = a[nx][ny];
            if (c == '#' || chk[key][nx][ny]) continue;
            if (c == '1') return printf("%d\n", t + 1), 0;
            if ('a' <= c && c <= 'f') key |= 1 << (c - 'a');
            if ('A' <= c && c <= 'F' && !(key >> (c - 'A') & 1)) continue;
            chk[key][nx][ny] = 1;
            q.emplace(nx, ny, key, t + 1);
        }
    }
    puts("-1");
}
