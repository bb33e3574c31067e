/* Baekjoon 2178. Too slow: it follows every walk that ties with the best so far. */
#include <stdio.h>

static char maze[102][102];
static int best[102][102];

static void visit(int row, int col, int length) {
    if (maze[row][col] != '1' || (best[row][col] && best[row][col] < length)) return;
    best[row][col] = length;
    visit(row + 1, col, length + 1);
    visit(row, col + 1, length + 1);
    visit(row - 1, col, length + 1);
    visit(row, col - 1, length + 1);
}

int main(void) {
    int rows, cols;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 1; row <= rows; row++)
        if (scanf("%100s", maze[row] + 1) != 1) return 1;
    visit(1, 1, 1);
    printf("%d\n", best[rows][cols]);
}
