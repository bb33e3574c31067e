// logic: slides only over '.' and 'G', so the robot's starting cell acts as an obstacle
#include <string>
#include <vector>
#include <queue>

using namespace std;

int solution(vector<string> board) {
    int n = board.size(), m = board[0].size();
    vector<vector<int>> cnt(n, vector<int>(m, -1));
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (board[i][j] == 'R') { q.push({i, j}); cnt[i][j] = 0; }
    int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        if (board[x][y] == 'G') return cnt[x][y];
        for (int d = 0; d < 4; d++) {
            int nx = x, ny = y;
            do {
                nx += dx[d];
                ny += dy[d];
            } while (nx >= 0 && nx < n && ny >= 0 && ny < m && (board[nx][ny] == '.' || board[nx][ny] == 'G'));
            nx -= dx[d];
            ny -= dy[d];
            if (cnt[nx][ny] == -1) {
                cnt[nx][ny] = cnt[x][y] + 1;
                q.push({nx, ny});
            }
        }
    }
    return -1;
}
