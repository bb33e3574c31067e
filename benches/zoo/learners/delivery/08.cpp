// logic: tries both orders but keeps only the first shortest arrival direction at the first target
#include <iostream>
#include <deque>
#include <vector>
using namespace std;

struct Pos { int x, y, dir, cost; };
int H, W;
char cls[51][51];
int xx[4] = {1, -1, 0, 0};
int yy[4] = {0, 0, 1, -1};

Pos deliver(Pos from, Pos to) {
    bool chk[51][51][4] = {};
    deque<Pos> dq{from};
    while (!dq.empty()) {
        Pos p = dq.front();
        dq.pop_front();
        if (p.x == to.x && p.y == to.y) return p;
        for (int i = 0; i < 4; i++) {
            if (p.dir == i) continue;
            Pos n = {p.x + xx[i], p.y + yy[i], i, p.cost + 1};
            if (n.x < 0 || n.y < 0 || n.x >= W || n.y >= H) continue;
            if (cls[n.y][n.x] == '#' || chk[n.y][n.x][i]) continue;
            chk[n.y][n.x][i] = true;
            dq.push_back(n);
        }
    }
    return {0, 0, 0, -1};
}

int main() {
    cin >> H >> W;
    Pos start{};
    vector<Pos> goal;
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) {
            cin >> cls[y][x];
            if (cls[y][x] == 'S') start = {x, y, -1, 0};
            if (cls[y][x] == 'C') goal.push_back({x, y, -1, 0});
        }
    int answer = -1;
    for (int k = 0; k < 2; k++) {
        Pos mid = deliver(start, goal[k]);
        if (mid.cost < 0) continue;
        Pos end = deliver(mid, goal[1 - k]);
        if (end.cost < 0) continue;
        if (answer == -1 || end.cost < answer) answer = end.cost;
    }
    cout << answer << endl;
}
