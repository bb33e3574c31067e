// One table: the fewest breaks with which each cell has been reached. Rows count from 1.
#include <stdio.h>

enum { SIDE = 1000, UNSEEN = 2 };

struct item {
    short i, j;
    int breaks;
    int length;
};

static const int DI[4] = {1, -1, 0, 0};
static const int DJ[4] = {0, 0, 1, -1};

static int n, m;
static char wall[SIDE + 1][SIDE + 1], fewest[SIDE + 1][SIDE + 1];
static struct item items[2 * SIDE * SIDE];

static int solve(void) {
    if (n == 1 && m == 1) return 1;
    int taken = 0, added = 0;
    items[added++] = (struct item){1, 1, 0, 1};
    fewest[1][1] = 0;
    while (taken < added) {
        struct item it = items[taken++];
        for (int k = 0; k < 4; k++) {
            int a = it.i + DI[k], b = it.j + DJ[k];
            if (a < 1 || b < 1 || a > n || b > m) continue;
            if (a == n && b == m) return it.length + 1;
            int breaks = it.breaks + wall[a][b];
            if (breaks >= fewest[a][b]) continue;
            fewest[a][b] = breaks;
            items[added++] = (struct item){a, b, breaks, it.length + 1};
        }
    }
    return -1;
}

int main(void) {
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 1; i <= n; i++) {
        char text[SIDE + 1];
        if (scanf("%1000s", text) != 1) return 1;
        for (int j = 1; j <= m; j++) {
            wall[i][j] = text[j - 1] - '0';
            fewest[i][j] = UNSEEN;
        }
    }
    printf("%d\n", solve());
    return 0;
}
