// Breadth-first search over (cell, heading, delivered set); the second C is renamed D.
#include <cstdio>
#include <queue>

const int SIDE = 50;
const int DY[4] = {-1, 1, 0, 0};
const int DX[4] = {0, 0, -1, 1};

struct State {
    int y, x, dir, mask;
    int dist;
};

int n, m;
char board[SIDE][SIDE + 1];
bool visited[SIDE][SIDE][4][4];

int search(int sy, int sx) {
    std::queue<State> q;
    q.push({sy, sx, -1, 0, 0});
    while (!q.empty()) {
        State cur = q.front();
        q.pop();
        if (cur.mask == 3) return cur.dist;
        for (int d = 0; d < 4; d++) {
            if (d == cur.dir) continue;
            int ny = cur.y + DY[d], nx = cur.x + DX[d];
            if (ny < 0 || ny >= n || nx < 0 || nx >= m) continue;
            if (board[ny][nx] == '#') continue;
            int mask = cur.mask;
            if (board[ny][nx] == 'C') mask |= 1;
            if (board[ny][nx] == 'D') mask |= 2;
            if (visited[ny][nx][d][mask]) continue;
            visited[ny][nx][d][mask] = true;
            q.push({ny, nx, d, mask, cur.dist + 1});
        }
    }
    return -1;
}

int main() {
    if (scanf("%d %d", &n, &m) != 2) return 1;
    int sy = 0, sx = 0, found = 0;
    for (int y = 0; y < n; y++) {
        if (scanf("%s", board[y]) != 1) return 1;
        for (int x = 0; x < m; x++) {
            if (board[y][x] == 'S') sy = y, sx = x;
            if (board[y][x] == 'C' && found++) board[y][x] = 'D';
        }
    }
    printf("%d\n", search(sy, sx));
    return 0;
}
