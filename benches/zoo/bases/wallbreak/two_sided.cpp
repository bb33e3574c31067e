// A plain search from each corner; the two halves are joined across every wall.
#include <cstdio>

const int SIDE = 1000;
const int INF = 100000000;
const int DR[4] = {0, 1, 0, -1};
const int DC[4] = {1, 0, -1, 0};

struct Cell {
    short r, c;
};

int n, m;
char maze[SIDE][SIDE + 1];
int from_start[SIDE][SIDE], from_goal[SIDE][SIDE];
Cell line[SIDE * SIDE];

bool inside(int r, int c) { return r >= 0 && c >= 0 && r < n && c < m; }

void flood(int dist[][SIDE], short r0, short c0) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) dist[r][c] = INF;
    int front = 0, back = 0;
    dist[r0][c0] = 1;
    line[back++] = {r0, c0};
    while (front < back) {
        Cell u = line[front++];
        for (int d = 0; d < 4; d++) {
            short r = u.r + DR[d], c = u.c + DC[d];
            if (!inside(r, c) || maze[r][c] == '1' || dist[r][c] != INF) continue;
            dist[r][c] = dist[u.r][u.c] + 1;
            line[back++] = {r, c};
        }
    }
}

int through(int r, int c) {
    int best = INF;
    for (int a = 0; a < 4; a++) {
        for (int b = 0; b < 4; b++) {
            int ar = r + DR[a], ac = c + DC[a], br = r + DR[b], bc = c + DC[b];
            if (!inside(ar, ac) || !inside(br, bc)) continue;
            int total = from_start[ar][ac] + 1 + from_goal[br][bc];
            if (total < best) best = total;
        }
    }
    return best;
}

int main() {
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%s", maze[i]) != 1) return 1;
    flood(from_start, 0, 0);
    flood(from_goal, n - 1, m - 1);
    int answer = from_start[n - 1][m - 1];
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (maze[i][j] != '1') continue;
            int length = through(i, j);
            if (length < answer) answer = length;
        }
    }
    printf("%d\n", answer >= INF ? -1 : answer);
    return 0;
}
