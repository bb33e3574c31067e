// logic: the heap is ordered by the cell's own wall flag, not by the walls broken so far
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Room { int wall, r, c; };
struct cmp {
    bool operator()(const Room& a, const Room& b) {
        if (a.wall != b.wall) return a.wall > b.wall;
        return a.r + a.c < b.r + b.c;
    }
};

int main() {
    int w, h;
    cin >> w >> h;
    vector<string> g(h);
    for (auto& s : g) cin >> s;
    vector<vector<int>> d(h, vector<int>(w, -1));
    int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
    priority_queue<Room, vector<Room>, cmp> pq;
    pq.push({0, 0, 0});
    d[0][0] = 0;
    while (!pq.empty()) {
        Room cur = pq.top();
        pq.pop();
        for (int k = 0; k < 4; k++) {
            int r = cur.r + dr[k], c = cur.c + dc[k];
            if (r < 0 || c < 0 || r >= h || c >= w || d[r][c] != -1) continue;
            int wall = g[r][c] - '0';
            d[r][c] = d[cur.r][cur.c] + wall;
            pq.push({wall, r, c});
        }
    }
    cout << d[h - 1][w - 1] << '\n';
}
