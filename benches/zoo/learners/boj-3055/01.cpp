// logic: cells that water never reaches keep time -1 and are treated as already flooded when there is any water
#include <iostream>
#include <queue>
#include <algorithm>
using namespace std;

string board[51];
int water[51][51], hog[51][51];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int main() {
    int r, c;
    cin >> r >> c;
    queue<pair<int, int>> q1, q2;
    for (int i = 0; i < r; i++) {
        cin >> board[i];
        fill(water[i], water[i] + c, -1);
        fill(hog[i], hog[i] + c, -1);
        for (int j = 0; j < c; j++) {
            if (board[i][j] == '*') { q1.push({i, j}); water[i][j] = 0; }
            if (board[i][j] == 'S') { q2.push({i, j}); hog[i][j] = 0; }
        }
    }
    bool hasWater = !q1.empty();
    while (!q1.empty()) {
        auto [x, y] = q1.front();
        q1.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= r || ny < 0 || ny >= c) continue;
            if (water[nx][ny] >= 0 || board[nx][ny] == 'X' || board[nx][ny] == 'D') continue;
            water[nx][ny] = water[x][y] + 1;
            q1.push({nx, ny});
        }
    }
    while (!q2.empty()) {
        auto [x, y] = q2.front();
        q2.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= r || ny < 0 || ny >= c) continue;
            if (board[nx][ny] == 'D') { cout << hog[x][y] + 1; return 0; }
            if (hog[nx][ny] >= 0 || board[nx][ny] == 'X') continue;
            if (hasWater && water[nx][ny] <= hog[x][y] + 1) continue;
            hog[nx][ny] = hog[x][y] + 1;
            q2.push({nx, ny});
        }
    }
    cout << "KAKTUS";
}
