// Advances the whole frontier a move at a time, with one bit a cell and one word a row.
#include <stdio.h>
#include <string.h>

enum { SIDE = 50 };
typedef unsigned long long Row;

static Row floors[SIDE + 2], house[2][SIDE + 2];
static Row now[4][4][SIDE + 2], next[4][4][SIDE + 2], seen[4][4][SIDE + 2];

// The cells of row r, with delivered set s, from which a move in direction d is allowed.
static Row leaving(int s, int d, int r) {
    Row cells = 0;
    for (int e = 0; e < 4; e++)
        if (e != d) cells |= now[s][e][r];
    return cells;
}

static Row arriving(int s, int d, int r) {
    switch (d) {
    case 0: return leaving(s, d, r) << 1;
    case 1: return leaving(s, d, r) >> 1;
    case 2: return leaving(s, d, r - 1);
    default: return leaving(s, d, r + 1);
    }
}

static int solve(int n) {
    for (int moves = 1;; moves++) {
        memset(next, 0, sizeof next);
        for (int s = 0; s < 3; s++) {
            for (int d = 0; d < 4; d++) {
                for (int r = 1; r <= n; r++) {
                    Row in = arriving(s, d, r) & floors[r];
                    next[s | 1][d][r] |= in & house[0][r];
                    next[s | 2][d][r] |= in & house[1][r];
                    next[s][d][r] |= in & ~house[0][r] & ~house[1][r];
                }
            }
        }
        Row alive = 0;
        for (int s = 0; s < 4; s++) {
            for (int d = 0; d < 4; d++) {
                for (int r = 1; r <= n; r++) {
                    Row fresh = next[s][d][r] & ~seen[s][d][r];
                    if (s == 3 && fresh) return moves;
                    seen[s][d][r] |= fresh;
                    now[s][d][r] = fresh;
                    alive |= fresh;
                }
            }
        }
        if (!alive) return -1;
    }
}

int main(void) {
    int n, m, houses = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 1; r <= n; r++) {
        char text[SIDE + 1];
        if (scanf("%50s", text) != 1) return 1;
        for (int c = 0; c < m; c++) {
            Row bit = 1ULL << c;
            if (text[c] != '#') floors[r] |= bit;
            if (text[c] == 'C') house[houses++][r] = bit;
            if (text[c] == 'S') now[0][0][r] = now[0][1][r] = bit;
        }
    }
    printf("%d\n", solve(n));
    return 0;
}
