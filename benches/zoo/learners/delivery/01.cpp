// logic: counts deliveries without telling the two targets apart, so one target entered twice finishes
#include <iostream>
#include <queue>
using namespace std;

struct State { int y, x, dir, got, time; };
char room[50][50];
bool visit_[50][50][4][3];
int dy[4] = {-1, 1, 0, 0};
int dx[4] = {0, 0, -1, 1};

int main() {
    int N, M;
    cin >> N >> M;
    queue<State> q;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            cin >> room[i][j];
            if (room[i][j] == 'S') q.push({i, j, -1, 0, 0});
        }
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        if (s.got == 2) {
            cout << s.time << '\n';
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            if (d == s.dir) continue;
            int y = s.y + dy[d], x = s.x + dx[d];
            if (y < 0 || y >= N || x < 0 || x >= M || room[y][x] == '#') continue;
            int got = s.got + (room[y][x] == 'C');
            if (visit_[y][x][d][got]) continue;
            visit_[y][x][d][got] = true;
            q.push({y, x, d, got, s.time + 1});
        }
    }
    cout << -1 << '\n';
}
