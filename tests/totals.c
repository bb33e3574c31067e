/* Totals over every grid of one size, by code that shares nothing with gridiff.
 *
 *     totals delivery|wallbreak ROWS COLS
 *
 * It prints the number of grids, those with no walk, the sum of the other answers, and the number
 * that two-phase gets wrong. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 24, NO_HEADING = 4, BOTH = 3 };

struct state {
    int cell, heading, memory, moves;
};

static int rows, cols, targets[2];
static unsigned walls;
static long totals[4];

/* The cell below, to the right, above or to the left; -1 off the grid. */
static int neighbour(int cell, int heading) {
    int row = cell / cols + (heading == 0) - (heading == 2);
    int col = cell % cols + (heading == 1) - (heading == 3);
    return row < 0 || row >= rows || col < 0 || col >= cols ? -1 : row * cols + col;
}

/* The first state with both deliveries made, or with either one; its moves are -1 if there is none. */
static struct state deliver(struct state from, int either) {
    struct state queue[MOST_CELLS * 16 + 1];
    char seen[MOST_CELLS][4][4] = {0};
    queue[0] = from;
    for (int head = 0, tail = 1; head < tail; head++) {
        struct state at = queue[head];
        if (either ? at.memory != 0 : at.memory == BOTH) return at;
        for (int heading = 0; heading < 4; heading++) {
            int cell = neighbour(at.cell, heading);
            if (heading == at.heading || cell < 0 || walls >> cell & 1) continue;
            int delivered = at.memory | (cell == targets[0]) | (cell == targets[1]) << 1;
            if (seen[cell][heading][delivered]) continue;
            seen[cell][heading][delivered] = 1;
            queue[tail++] = (struct state){cell, heading, delivered, at.moves + 1};
        }
    }
    return (struct state){.moves = -1};
}

static int break_through(void) {
    struct state queue[MOST_CELLS * 2 + 1] = {{.moves = 1}};
    char seen[MOST_CELLS][2] = {0};
    for (int head = 0, tail = 1; head < tail; head++) {
        struct state at = queue[head];
        if (at.cell == rows * cols - 1) return at.moves;
        for (int heading = 0; heading < 4; heading++) {
            int cell = neighbour(at.cell, heading);
            int broken = cell < 0 ? 2 : at.memory + (int)(walls >> cell & 1);
            if (broken > 1 || seen[cell][broken]) continue;
            seen[cell][broken] = 1;
            queue[tail++] = (struct state){cell, heading, broken, at.moves + 1};
        }
    }
    return -1;
}

static void count(int answer) {
    totals[0]++;
    totals[1] += answer < 0;
    totals[2] += answer < 0 ? 0 : answer;
}

static void count_deliveries(int start) {
    for (targets[0] = 0; targets[0] < rows * cols; targets[0]++) {
        for (targets[1] = 0; targets[1] < targets[0]; targets[1]++) {
            if ((walls | 1u << start) & (1u << targets[0] | 1u << targets[1])) continue;
            struct state from = {start, NO_HEADING, 0, 0}, first = deliver(from, 1);
            int answer = deliver(from, 0).moves;
            count(answer);
            totals[3] += answer != (first.moves < 0 ? -1 : deliver(first, 0).moves);
        }
    }
}

int main(int argc, char **argv) {
    if (argc == 4) rows = atoi(argv[2]), cols = atoi(argv[3]);
    if (rows < 1 || cols < 1 || rows > MOST_CELLS / cols) {
        fprintf(stderr, "usage: totals delivery|wallbreak ROWS COLS, up to %d cells\n", MOST_CELLS);
        return 2;
    }
    int cells = rows * cols, is_delivery = !strcmp(argv[1], "delivery");
    for (walls = 0; walls < 1u << cells; walls++) {
        if (!is_delivery && !(walls & (1u | 1u << (cells - 1)))) count(break_through());
        for (int start = 0; is_delivery && start < cells; start++) {
            if (!(walls >> start & 1)) count_deliveries(start);
        }
    }
    printf("%ld %ld %ld %ld\n", totals[0], totals[1], totals[2], totals[3]);
}
