// speed: a letter's whole list of teleporters is scanned again from every cell with that letter
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    int H, W;
    cin >> H >> W;
    vector<string> a(H);
    vector<pair<int, int>> tele[26];
    vector<vector<int>> d(H, vector<int>(W, -1));
    queue<pair<int, int>> que;
    int gy = 0, gx = 0;
    for (int i = 0; i < H; i++) {
        cin >> a[i];
        for (int j = 0; j < W; j++) {
            if (a[i][j] == 'S') d[i][j] = 0, que.push({i, j});
            if (a[i][j] == 'G') gy = i, gx = j;
            if (islower(a[i][j])) tele[a[i][j] - 'a'].push_back({i, j});
        }
    }
    while (que.size()) {
        int y = que.front().first, x = que.front().second;
        que.pop();
        auto go = [&](int ny, int nx) {
            if (ny < 0 || ny >= H || nx < 0 || nx >= W) return;
            if (a[ny][nx] == '#' || d[ny][nx] != -1) return;
            d[ny][nx] = d[y][x] + 1;
            que.push({ny, nx});
        };
        go(y + 1, x), go(y - 1, x), go(y, x + 1), go(y, x - 1);
        if (islower(a[y][x]))
            for (auto p : tele[a[y][x] - 'a']) go(p.first, p.second);
    }
    cout << d[gy][gx] << endl;
}
