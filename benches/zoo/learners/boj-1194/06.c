// size: the linear queue holds 50*50*6 states rather than 50*50*64
#include <stdio.h>

typedef struct { int x, y, key, cnt; } Data;
Data queue[50 * 50 * 6];
int front, rear;
char map[51][51];
char visit[50][50][64];
int dx[4] = {0, 0, -1, 1};
int dy[4] = {-1, 1, 0, 0};

void push(int x, int y, int key, int cnt) {
    Data d = {x, y, key, cnt};
    visit[y][x][key] = 1;
    queue[rear++] = d;
}

int main(void) {
    int n, m, i, j;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) {
        scanf("%s", map[i]);
        for (j = 0; j < m; j++)
            if (map[i][j] == '0') push(j, i, 0, 0);
    }
    while (front < rear) {
        Data d = queue[front++];
        if (map[d.y][d.x] == '1') {
            printf("%d", d.cnt);
            return 0;
        }
        for (i = 0; i < 4; i++) {
            int x = d.x + dx[i], y = d.y + dy[i], key = d.key;
            if (x < 0 || y < 0 || x >= m || y >= n) continue;
            char c = map[y][x];
            if (c == '#') continue;
            if (c >= 'a' && c <= 'f') key |= 1 << (c - 'a');
            if (c >= 'A' && c <= 'F' && (key & (1 << (c - 'A'))) == 0) continue;
            if (!visit[y][x][key]) push(x, y, key, d.cnt + 1);
        }
    }
    printf("-1");
    return 0;
}
