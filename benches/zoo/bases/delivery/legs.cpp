// One search for each leg: both orders of the Cs, and every heading at the first of them.
#include <cstdio>

const int SIDE = 50;
const int INF = 1000000;
const int DR[4] = {0, -1, 0, 1};
const int DC[4] = {-1, 0, 1, 0};

struct Point {
    int r, c;
};
struct Node {
    int r, c, dir, cost;
};
struct Arrivals {
    int by[4];
};

int n, m;
char maze[SIDE][SIDE + 1];
int cost[SIDE][SIDE][4];
Node line[SIDE * SIDE * 4 + 1];

int smallest(Arrivals a) {
    int low = INF;
    for (int k = 0; k < 4; k++)
        if (a.by[k] < low) low = a.by[k];
    return low;
}

Arrivals leg(Point from, int heading, Point to) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            for (int& slot : cost[r][c]) slot = INF;
    int front = 0, back = 0;
    line[back++] = {from.r, from.c, heading, 0};
    while (front < back) {
        Node u = line[front++];
        for (int d = 0; d < 4; d++) {
            Node v = {u.r + DR[d], u.c + DC[d], d, u.cost + 1};
            if (d == u.dir || v.r < 0 || v.c < 0 || v.r >= n || v.c >= m) continue;
            if (maze[v.r][v.c] == '#' || cost[v.r][v.c][d] <= v.cost) continue;
            cost[v.r][v.c][d] = v.cost;
            line[back++] = v;
        }
    }
    Arrivals result;
    for (int d = 0; d < 4; d++) result.by[d] = cost[to.r][to.c][d];
    return result;
}

int main() {
    if (scanf("%d %d", &n, &m) != 2) return 1;
    Point start = {0, 0}, house[2] = {};
    int houses = 0;
    for (int i = 0; i < n; i++) {
        if (scanf("%s", maze[i]) != 1) return 1;
        for (int j = 0; j < m; j++) {
            if (maze[i][j] == 'S') start = {i, j};
            if (maze[i][j] == 'C') house[houses++] = {i, j};
        }
    }
    int best = INF;
    for (int order = 0; order < 2; order++) {
        Point a = house[order], b = house[1 - order];
        Arrivals first = leg(start, -1, a);
        for (int h = 0; h < 4; h++) {
            if (first.by[h] == INF) continue;
            int total = first.by[h] + smallest(leg(a, h, b));
            if (total < best) best = total;
        }
    }
    printf("%d\n", best == INF ? -1 : best);
    return 0;
}
