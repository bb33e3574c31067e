// logic: only the last water cell read is kept as a source
#include <stdio.h>

char s[52][52];
int qx[3000], qy[3000], qt[3000], h, t;
int px[] = {0, 1, 0, -1}, py[] = {-1, 0, 1, 0};

void enq(int y, int x, int time) { qy[t] = y; qx[t] = x; qt[t] = time; t++; }

int main() {
    int R, C, sy = 0, sx = 0, wy = -1, wx = -1;
    scanf("%d %d", &R, &C);
    for (int i = 1; i <= R; i++) {
        scanf("%s", s[i] + 1);
        for (int j = 1; j <= C; j++) {
            if (s[i][j] == 'S') sy = i, sx = j;
            if (s[i][j] == '*') wy = i, wx = j;
        }
    }
    if (wy != -1) enq(wy, wx, 0);
    enq(sy, sx, 0);
    for (; h < t; h++) {
        char me = s[qy[h]][qx[h]];
        for (int k = 0; k < 4; k++) {
            int y = qy[h] + py[k], x = qx[h] + px[k];
            if (me == 'S' && s[y][x] == 'D') {
                printf("%d\n", qt[h] + 1);
                return 0;
            }
            if (s[y][x] == '.') {
                s[y][x] = me;
                enq(y, x, qt[h] + 1);
            }
        }
    }
    printf("KAKTUS\n");
    return 0;
}
