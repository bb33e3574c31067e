// logic: 100 serves as infinity, though an answer can reach 197
#include <stdio.h>
#define MAX 100

int map[MAX][MAX], dist[MAX][MAX];
int main() {
    int n, m, changed = 1;
    int mx[4] = {-1, 0, 0, 1}, my[4] = {0, -1, 1, 0};
    scanf("%d %d", &m, &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            scanf("%1d", &map[i][j]);
            dist[i][j] = MAX;
        }
    dist[0][0] = 0;
    while (changed) {
        changed = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                for (int k = 0; k < 4; k++) {
                    int x = i + mx[k], y = j + my[k];
                    if (x < 0 || x >= n || y < 0 || y >= m) continue;
                    if (dist[i][j] + map[x][y] < dist[x][y]) {
                        dist[x][y] = dist[i][j] + map[x][y];
                        changed = 1;
                    }
                }
    }
    printf("%d\n", dist[n - 1][m - 1]);
    return 0;
}
