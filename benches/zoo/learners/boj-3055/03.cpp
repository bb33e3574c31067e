// logic: the water loop rereads the queue size while pushing, so a minute spreads the wrong number of cells
#include <iostream>
#include <queue>
using namespace std;

struct pos { int r, c; };
char forest[50][50];
bool visited[50][50];
int R, C;
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};
queue<pos> wq, sq;

bool inside(int r, int c) { return 0 <= r && r < R && 0 <= c && c < C; }

void flood() {
    for (int i = 0; i < wq.size(); i++) {
        pos p = wq.front();
        wq.pop();
        for (int d = 0; d < 4; d++) {
            int r = p.r + dr[d], c = p.c + dc[d];
            if (inside(r, c) && forest[r][c] == '.') {
                forest[r][c] = '*';
                wq.push({r, c});
            }
        }
    }
}

int main() {
    cin >> R >> C;
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++) {
            cin >> forest[i][j];
            if (forest[i][j] == '*') wq.push({i, j});
            if (forest[i][j] == 'S') { sq.push({i, j}); visited[i][j] = true; }
        }
    int minute = 0;
    while (!sq.empty()) {
        minute++;
        flood();
        int sz = sq.size();
        while (sz--) {
            pos p = sq.front();
            sq.pop();
            for (int d = 0; d < 4; d++) {
                int r = p.r + dr[d], c = p.c + dc[d];
                if (!inside(r, c) || visited[r][c]) continue;
                if (forest[r][c] == 'D') { cout << minute << '\n'; return 0; }
                if (forest[r][c] != '.') continue;
                visited[r][c] = true;
                sq.push({r, c});
            }
        }
    }
    cout << "KAKTUS\n";
}
