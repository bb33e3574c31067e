// logic: the start cell keeps its '0' and matches no branch, so it cannot be crossed again with a key
#include <iostream>
#include <queue>
using namespace std;

class Info {
public:
    int r, c, key, step;
};
int R, C;
char MAP[50][50];
bool Visit[50][50][64];
int dr[] = {0, 0, 1, -1};
int dc[] = {1, -1, 0, 0};

int BFS(int sr, int sc) {
    queue<Info> Q;
    Q.push({sr, sc, 0, 0});
    Visit[sr][sc][0] = true;
    while (Q.empty() == false) {
        Info now = Q.front();
        Q.pop();
        if (MAP[now.r][now.c] == '1') return now.step;
        for (int i = 0; i < 4; i++) {
            int nr = now.r + dr[i];
            int nc = now.c + dc[i];
            if (nr >= 0 && nc >= 0 && nr < R && nc < C && Visit[nr][nc][now.key] == false) {
                char t = MAP[nr][nc];
                if (t == '.' || t == '1') {
                    Visit[nr][nc][now.key] = true;
                    Q.push({nr, nc, now.key, now.step + 1});
                } else if ('a' <= t && t <= 'f') {
                    int nk = now.key | (1 << (t - 'a'));
                    Visit[nr][nc][now.key] = Visit[nr][nc][nk] = true;
                    Q.push({nr, nc, nk, now.step + 1});
                } else if ('A' <= t && t <= 'F' && (now.key & (1 << (t - 'A')))) {
                    Visit[nr][nc][now.key] = true;
                    Q.push({nr, nc, now.key, now.step + 1});
                }
            }
        }
    }
    return -1;
}

int main() {
    int sr = 0, sc = 0;
    cin >> R >> C;
    for (int i = 0; i < R; i++) {
        for (int j = 0; j < C; j++) {
            cin >> MAP[i][j];
            if (MAP[i][j] == '0') { sr = i; sc = j; }
        }
    }
    cout << BFS(sr, sc) << endl;
    return 0;
}
