#include <stdio.h>

int maze[102][102];
int queue[10001][2];

int main() {
    int n, m, front = 0, rear = 0;
    int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            scanf("%1d", &maze[i][j]);

    maze[1][1] = 2; // distance + 1
    queue[rear][0] = queue[rear][1] = 1;
    rear++;
    while (front < rear) {
        int x = queue[front][0], y = queue[front][1];
        front++;
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (maze[nx][ny] == 1) {
                maze[nx][ny] = maze[x][y] + 1;
                queue[rear][0] = nx;
                queue[rear++][1] = ny;
            }
        }
    }
    printf("%d\n", maze[n][m] - 1);
    return 0;
}
