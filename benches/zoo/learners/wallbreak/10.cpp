// logic: a broken wall is cleared on the shared map, so other walks pass it free and break a second one
#include <iostream>
#include <queue>
#include <tuple>
using namespace std;
#define MAX 1001

int N, M;
int arr[MAX][MAX];
int cnt[MAX][MAX][2];
pair<int, int> dir[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

int bfs() {
    queue<tuple<int, int, int>> q;
    q.push(make_tuple(1, 1, 0));
    cnt[1][1][0] = 1;
    while (!q.empty()) {
        int y, x, wall;
        tie(y, x, wall) = q.front();
        q.pop();
        if (y == N && x == M) return cnt[y][x][wall];
        for (auto d : dir) {
            int ny = y + d.first, nx = x + d.second;
            if (ny < 1 || ny > N || nx < 1 || nx > M) continue;
            if (arr[ny][nx] == 0 && cnt[ny][nx][wall] == 0) {
                cnt[ny][nx][wall] = cnt[y][x][wall] + 1;
                q.push(make_tuple(ny, nx, wall));
            } else if (arr[ny][nx] == 1 && wall == 0) {
                arr[ny][nx] = 0;
                cnt[ny][nx][1] = cnt[y][x][0] + 1;
                q.push(make_tuple(ny, nx, 1));
            }
        }
    }
    return -1;
}

int main() {
    cin >> N >> M;
    for (int i = 1; i <= N; i++) {
        string s;
        cin >> s;
        for (int j = 1; j <= M; j++) arr[i][j] = s[j - 1] - '0';
    }
    cout << bfs() << "\n";
    return 0;
}
