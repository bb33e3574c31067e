// logic: a key is toggled with xor, so stepping on it again, or on a second copy, loses it
#include <cstdio>
#include <queue>
using namespace std;

struct Node { int y, x, key, d; };
char a[52][53];
bool vis[52][52][64];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    queue<Node> q;
    for (int i = 1; i <= n; i++) {
        scanf("%s", a[i] + 1);
        for (int j = 1; j <= m; j++)
            if (a[i][j] == '0') q.push({i, j, 0, 0}), vis[i][j][0] = true;
    }
    for (; !q.empty(); q.pop()) {
        Node c = q.front();
        if (a[c.y][c.x] == '1') return printf("%d", c.d), 0;
        for (int i = 0; i < 4; i++) {
            int y = c.y + "0121"[i] - '1', x = c.x + "1210"[i] - '1', key = c.key;
            char t = a[y][x];
            if (!t || t == '#') continue;
            if ('a' <= t && t <= 'f') key ^= 1 << (t - 'a');
            if ('A' <= t && t <= 'F' && !(key & 1 << (t - 'A'))) continue;
            if (vis[y][x][key]) continue;
            vis[y][x][key] = true;
            q.push({y, x, key, c.d + 1});
        }
    }
    puts("-1");
}
