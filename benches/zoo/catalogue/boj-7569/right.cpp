#include <iostream>
#include <queue>
using namespace std;

struct Tomato { int z, y, x; };
int box[100][100][100];
const int dz[6] = {1, -1, 0, 0, 0, 0};
const int dy[6] = {0, 0, 1, -1, 0, 0};
const int dx[6] = {0, 0, 0, 0, 1, -1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int m, n, h, green = 0, last = 1;
    cin >> m >> n >> h;
    queue<Tomato> q;
    for (int z = 0; z < h; z++)
        for (int y = 0; y < n; y++)
            for (int x = 0; x < m; x++) {
                cin >> box[z][y][x];
                if (box[z][y][x] == 1) q.push({z, y, x});
                green += box[z][y][x] == 0;
            }
    while (!q.empty()) {
        Tomato t = q.front();
        q.pop();
        last = box[t.z][t.y][t.x];
        for (int i = 0; i < 6; i++) {
            int z = t.z + dz[i], y = t.y + dy[i], x = t.x + dx[i];
            if (z < 0 || z >= h || y < 0 || y >= n || x < 0 || x >= m || box[z][y][x]) continue;
            box[z][y][x] = last + 1;
            green--;
            q.push({z, y, x});
        }
    }
    cout << (green ? -1 : last - 1) << '\n';
}
