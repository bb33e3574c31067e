// logic: the car starts facing right unless that way is a wall, so a better first step down pays for a turn
#include <bits/stdc++.h>
using namespace std;

int dp[25][25][4];
int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

int solution(vector<vector<int>> board) {
    int n = board.size();
    memset(dp, 0x3f, sizeof(dp));
    int first = board[0][1] == 0 ? 0 : 1;
    dp[0][0][first] = 0;
    queue<tuple<int, int, int>> q;
    q.push({0, 0, first});
    while (q.size()) {
        int y, x, d;
        tie(y, x, d) = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || nx < 0 || ny >= n || nx >= n || board[ny][nx]) continue;
            int c = dp[y][x][d] + (i == d ? 100 : 600);
            if (c < dp[ny][nx][i]) {
                dp[ny][nx][i] = c;
                q.push({ny, nx, i});
            }
        }
    }
    return *min_element(dp[n - 1][n - 1], dp[n - 1][n - 1] + 4);
}
