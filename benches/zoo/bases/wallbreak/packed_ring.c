// Breadth-first search a layer at a time, with states packed into integers in a ring queue.
#include <stdio.h>

enum { SIDE = 1000, SLOTS = 2 * SIDE * SIDE + 1 };
enum { FLOOR = 1, WALL = 2 };

static char kind[(SIDE + 2) * (SIDE + 2)];
static unsigned char marks[(SIDE + 2) * (SIDE + 2)];
static int ring[SLOTS];
static int head, tail;

static void offer(int cell, int spent) {
    if (kind[cell] == 0) return;
    if (kind[cell] == WALL && spent++) return;
    if (marks[cell] & (1 << spent)) return;
    marks[cell] |= 1 << spent;
    ring[tail] = cell << 1 | spent;
    tail = (tail + 1) % SLOTS;
}

int main(void) {
    int n, m;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    int stride = m + 2;
    for (int i = 1; i <= n; i++) {
        char text[SIDE + 1];
        if (scanf("%1000s", text) != 1) return 1;
        for (int j = 1; j <= m; j++) kind[i * stride + j] = text[j - 1] == '0' ? FLOOR : WALL;
    }
    int goal = n * stride + m;
    int length = 0;
    offer(stride + 1, 0);
    while (head != tail) {
        length++;
        int layer = (tail - head + SLOTS) % SLOTS;
        while (layer-- > 0) {
            int at = ring[head] >> 1, broke = ring[head] & 1;
            head = (head + 1) % SLOTS;
            if (at == goal) {
                printf("%d\n", length);
                return 0;
            }
            offer(at - 1, broke);
            offer(at - stride, broke);
            offer(at + 1, broke);
            offer(at + stride, broke);
        }
    }
    printf("-1\n");
    return 0;
}
