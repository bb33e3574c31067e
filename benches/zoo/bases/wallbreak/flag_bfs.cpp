// Breadth-first search with a distance for each cell, before and after the break.
#include <cstdio>
#include <queue>

const int SIDE = 1000;
const int DX[4] = {-1, 1, 0, 0};
const int DY[4] = {0, 0, -1, 1};

struct State {
    int x, y, used;
};

int n, m;
char board[SIDE][SIDE + 1];
int dist[SIDE][SIDE][2];

int search() {
    std::queue<State> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 1;
    while (!q.empty()) {
        State cur = q.front();
        q.pop();
        int here = dist[cur.x][cur.y][cur.used];
        if (cur.x == n - 1 && cur.y == m - 1) return here;
        for (int d = 0; d < 4; d++) {
            int nx = cur.x + DX[d], ny = cur.y + DY[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (board[nx][ny] == '0' && !dist[nx][ny][cur.used]) {
                dist[nx][ny][cur.used] = here + 1;
                q.push({nx, ny, cur.used});
            }
            if (board[nx][ny] == '1' && !cur.used && !dist[nx][ny][1]) {
                dist[nx][ny][1] = here + 1;
                q.push({nx, ny, 1});
            }
        }
    }
    return -1;
}

int main() {
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%s", board[i]) != 1) return 1;
    printf("%d\n", search());
    return 0;
}
