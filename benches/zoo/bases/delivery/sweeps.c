// No queue: sweeps over a table of moves still needed, until nothing improves.
#include <stdio.h>

enum { SIDE = 50, FAR = 30000 };

static const int DI[4] = {1, 0, 0, -1};
static const int DJ[4] = {0, -1, 1, 0};

static int n, m;
static char map[SIDE + 2][SIDE + 2];
static int label[SIDE + 2][SIDE + 2];
// need[got][i][j][d]: moves to finish from (i, j) when the next move is d.
static short need[3][SIDE + 2][SIDE + 2][4];

static int best_except(int got, int i, int j, int banned) {
    if (got == 3) return 0;
    int best = FAR;
    for (int k = 0; k < 4; k++)
        if (k != banned && need[got][i][j][k] < best) best = need[got][i][j][k];
    return best;
}

static int sweep(int got, int backwards) {
    int changed = 0;
    for (int t = 0; t < n * m; t++) {
        int at = backwards ? n * m - 1 - t : t;
        int i = at / m + 1, j = at % m + 1;
        if (map[i][j] == '#') continue;
        for (int d = 0; d < 4; d++) {
            int a = i + DI[d], b = j + DJ[d];
            if (a < 1 || a > n || b < 1 || b > m || map[a][b] == '#') continue;
            int moves = 1 + best_except(got | label[a][b], a, b, d);
            if (moves < need[got][i][j][d]) {
                need[got][i][j][d] = moves;
                changed = 1;
            }
        }
    }
    return changed;
}

int main(void) {
    int si = 0, sj = 0, labels = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 1; i <= n; i++) {
        if (scanf("%s", map[i] + 1) != 1) return 1;
        for (int j = 1; j <= m; j++) {
            if (map[i][j] == 'S') si = i, sj = j;
            if (map[i][j] == 'C') label[i][j] = ++labels;
            for (int k = 0; k < 12; k++) need[k / 4][i][j][k % 4] = FAR;
        }
    }
    for (int got = 2; got >= 0; got--) {
        int round = 0;
        while (sweep(got, round % 2)) round++;
    }
    int answer = best_except(0, si, sj, -1);
    printf("%d\n", answer >= FAR ? -1 : answer);
    return 0;
}
