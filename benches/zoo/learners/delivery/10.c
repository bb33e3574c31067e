// logic: a target that is already delivered is skipped like a wall, and the start's direction 0 forbids moving left first
#include <stdio.h>

typedef struct _node { int r, c, d, s, t; } node;
node q[50000];
char map[55][55];
int vis[55][55][4][4];
int dr[4] = {0, -1, 0, 1};
int dc[4] = {-1, 0, 1, 0};

int main() {
    int n, m, front = 0, back = 1, cnt = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", map[i]);
        for (int j = 0; j < m; j++) {
            if (map[i][j] == 'S') { q[0].r = i; q[0].c = j; }
            if (map[i][j] == 'C') map[i][j] = ++cnt;
        }
    }
    while (front < back) {
        node cur = q[front++];
        if (cur.s == 3) {
            printf("%d\n", cur.t);
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            node nx = {cur.r + dr[i], cur.c + dc[i], i, cur.s, cur.t + 1};
            if (i == cur.d) continue;
            if (nx.r < 0 || nx.r >= n || nx.c < 0 || nx.c >= m) continue;
            char ch = map[nx.r][nx.c];
            if (ch == '#') continue;
            if (ch == 1 || ch == 2) {
                if (cur.s & ch) continue;
                nx.s += ch;
            }
            if (vis[nx.r][nx.c][i][nx.s]) continue;
            vis[nx.r][nx.c][i][nx.s] = 1;
            q[back++] = nx;
        }
    }
    printf("-1\n");
    return 0;
}
