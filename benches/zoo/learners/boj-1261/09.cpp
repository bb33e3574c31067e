// logic: a memoised depth-first search caches results that depended on which cells were on the stack
#include <iostream>
#include <cstring>
#include <algorithm>
using namespace std;

int N, M;
string miro[100];
int cache[100][100];
bool onPath[100][100];
const int dy[4] = {0, 1, 0, -1};
const int dx[4] = {1, 0, -1, 0};

int go(int y, int x) {
    if (y == N - 1 && x == M - 1) return 0;
    int& ret = cache[y][x];
    if (ret != -1) return ret;
    ret = 100000;
    onPath[y][x] = true;
    for (int i = 0; i < 4; i++) {
        int ny = y + dy[i], nx = x + dx[i];
        if (ny < 0 || ny >= N || nx < 0 || nx >= M || onPath[ny][nx]) continue;
        ret = min(ret, go(ny, nx) + (miro[ny][nx] == '1'));
    }
    onPath[y][x] = false;
    return ret;
}

int main() {
    cin >> M >> N;
    for (int i = 0; i < N; i++) cin >> miro[i];
    memset(cache, -1, sizeof(cache));
    cout << go(0, 0) << endl;
}
