// size: distances are kept in short, which overflows on a long winding path
#include <stdio.h>

struct point { short x, y, z; } que[2000005];
char map[1001][1002];
short dist[1001][1001][2];

int main(void) {
    int N, M, head = 0, tail = 0;
    int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N; i++) scanf("%s", map[i]);
    que[tail++] = (struct point){0, 0, 0};
    dist[0][0][0] = 1;
    while (head != tail) {
        struct point p = que[head++];
        if (p.x == N - 1 && p.y == M - 1) {
            printf("%d", dist[p.x][p.y][p.z]);
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int x = p.x + dx[i], y = p.y + dy[i];
            if (x < 0 || x >= N || y < 0 || y >= M) continue;
            int z = p.z + (map[x][y] == '1');
            if (z == 2 || dist[x][y][z] != 0) continue;
            dist[x][y][z] = dist[p.x][p.y][p.z] + 1;
            que[tail++] = (struct point){x, y, z};
        }
    }
    printf("-1");
    return 0;
}
