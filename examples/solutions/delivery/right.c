// Right: breadth-first search over (cell, last heading, set of delivered Cs).
#include <stdio.h>

enum { SIDE = 50, NO_HEADING = 4, BOTH = 3 };

struct state {
    int row, col, heading, delivered, moves;
};

static const int DR[4] = {-1, 0, 1, 0};
static const int DC[4] = {0, 1, 0, -1};

static char grid[SIDE][SIDE + 1];
static int bit[SIDE][SIDE];
static char seen[SIDE][SIDE][4][4];
static struct state queue[SIDE * SIDE * 4 * 4 + 1];

static int solve(int n, int m) {
    int head = 0, tail = 0, next_bit = 1;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (grid[r][c] == 'S') queue[tail++] = (struct state){r, c, NO_HEADING, 0, 0};
            if (grid[r][c] == 'C') bit[r][c] = next_bit++;
        }
    }
    while (head < tail) {
        struct state s = queue[head++];
        if (s.delivered == BOTH) return s.moves;
        for (int d = 0; d < 4; d++) {
            int r = s.row + DR[d], c = s.col + DC[d];
            if (d == s.heading || r < 0 || r >= n || c < 0 || c >= m || grid[r][c] == '#') continue;
            int delivered = s.delivered | bit[r][c];
            if (seen[r][c][d][delivered]) continue;
            seen[r][c][d][delivered] = 1;
            queue[tail++] = (struct state){r, c, d, delivered, s.moves + 1};
        }
    }
    return -1;
}

int main(void) {
    int n, m;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 0; r < n; r++) {
        if (scanf("%50s", grid[r]) != 1) return 1;
    }
    printf("%d\n", solve(n, m));
    return 0;
}
