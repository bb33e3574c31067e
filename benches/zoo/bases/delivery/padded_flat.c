// Breadth-first search on a flat, walled-in grid; a state is one integer.
#include <stdio.h>

enum { SIDE = 50, CELLS = (SIDE + 2) * (SIDE + 2), STATES = CELLS * 16 };
enum { SLOTS = STATES };

static char open_cell[CELLS], gift[CELLS];
static int dist[STATES];
static int queue[SLOTS];
static int head, tail;

static void visit(int cell, int dir, int got, int moves) {
    if (!open_cell[cell]) return;
    got |= gift[cell];
    int state = cell * 16 + got * 4 + dir;
    if (dist[state]) return;
    dist[state] = moves;
    queue[tail++ % SLOTS] = state;
}

int main(void) {
    int n, m, start = 0, gifts = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    int width = m + 2;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            char ch;
            if (scanf(" %c", &ch) != 1) return 1;
            int at = i * width + j;
            open_cell[at] = ch != '#';
            if (ch == 'S') start = at;
            if (ch == 'C') gift[at] = ++gifts;
        }
    }
    int step[4] = {1, width, -1, -width};
    for (int d = 0; d < 4; d++) visit(start + step[d], d, 0, 1);
    int answer = -1;
    while (head < tail) {
        int now = queue[head++ % SLOTS];
        int here = now / 16, have = now / 4 % 4, last = now % 4;
        if (have == 3) {
            answer = dist[now];
            break;
        }
        for (int turn = 1; turn < 4; turn++) {
            int next = (last + turn) % 4;
            visit(here + step[next], next, have, dist[now] + 1);
        }
    }
    printf("%d\n", answer);
    return 0;
}
