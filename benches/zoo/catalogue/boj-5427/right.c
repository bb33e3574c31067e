#include <stdio.h>

char g[1000][1002];
int q[1000000];

static void solve(void)
{
    int w, h, me = 0, lo = 0, hi = 0;
    scanf("%d %d", &w, &h);
    for (int y = 0; y < h; y++) {
        scanf("%s", g[y]);
        for (int x = 0; x < w; x++) {
            if (g[y][x] == '*') q[hi++] = y << 10 | x;
            if (g[y][x] == '@') me = y << 10 | x;
        }
    }
    q[hi++] = me; /* fire goes first */
    for (int t = 1; lo < hi; t++) {
        for (int end = hi; lo < end; lo++) {
            int y = q[lo] >> 10, x = q[lo] & 1023;
            int ys[4] = {y - 1, y + 1, y, y}, xs[4] = {x, x, x - 1, x + 1};
            for (int k = 0; k < 4; k++) {
                if (ys[k] < 0 || ys[k] >= h || xs[k] < 0 || xs[k] >= w) {
                    if (g[y][x] == '@') {
                        printf("%d\n", t);
                        return;
                    }
                } else if (g[ys[k]][xs[k]] == '.') {
                    g[ys[k]][xs[k]] = g[y][x];
                    q[hi++] = ys[k] << 10 | xs[k];
                }
            }
        }
    }
    puts("IMPOSSIBLE");
}

int main(void)
{
    int t;
    scanf("%d", &t);
    while (t--) solve();
    return 0;
}
