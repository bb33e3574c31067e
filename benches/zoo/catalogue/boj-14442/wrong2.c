/* size: distances are kept in a short, which overflows on a winding walk of over 32767 cells */
#include <stdio.h>

#define Q (1 << 22)
char map[1001][1002];
short dist[1000][1000][11];
struct { short y, x, k; } q[Q];
int dy[] = {0, 0, 1, -1}, dx[] = {1, -1, 0, 0};

int main(void) {
    int N, M, K, front = 0, rear = 1;
    scanf("%d%d%d", &N, &M, &K);
    for (int i = 0; i < N; i++) scanf("%s", map[i]);
    dist[0][0][0] = 1;
    while (front != rear) {
        int y = q[front].y, x = q[front].x, k = q[front].k;
        front = (front + 1) % Q;
        if (y == N - 1 && x == M - 1) {
            printf("%d", dist[y][x][k]);
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || nx < 0 || ny >= N || nx >= M) continue;
            int nk = k + (map[ny][nx] == '1');
            if (nk > K || dist[ny][nx][nk]) continue;
            dist[ny][nx][nk] = dist[y][x][k] + 1;
            q[rear].y = ny, q[rear].x = nx, q[rear].k = nk;
            rear = (rear + 1) % Q;
        }
    }
    printf("-1");
    return 0;
}
