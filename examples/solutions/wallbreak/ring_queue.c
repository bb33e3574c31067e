// Wrong: the ring queue has 10,000 slots, and a wider frontier overwrites states still waiting.
#include <stdio.h>

enum { SIDE = 1000, SLOTS = 10000 };

struct state {
    int row, col, broken, cells;
};

static const int DR[4] = {1, 0, -1, 0};
static const int DC[4] = {0, 1, 0, -1};

static char grid[SIDE][SIDE + 1];
static char seen[SIDE][SIDE][2];
static struct state queue[SLOTS];
static int head, tail;

static void push(struct state s) {
    seen[s.row][s.col][s.broken] = 1;
    queue[tail] = s;
    tail = (tail + 1) % SLOTS;
}

static struct state pop(void) {
    struct state s = queue[head];
    head = (head + 1) % SLOTS;
    return s;
}

static int solve(int n, int m) {
    push((struct state){0, 0, 0, 1});
    while (head != tail) {
        struct state s = pop();
        if (s.row == n - 1 && s.col == m - 1) return s.cells;
        for (int d = 0; d < 4; d++) {
            int r = s.row + DR[d], c = s.col + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            int broken = s.broken + (grid[r][c] == '1');
            if (broken <= 1 && !seen[r][c][broken]) push((struct state){r, c, broken, s.cells + 1});
        }
    }
    return -1;
}

int main(void) {
    int n, m;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 0; r < n; r++) {
        if (scanf("%1000s", grid[r]) != 1) return 1;
    }
    printf("%d\n", solve(n, m));
    return 0;
}
