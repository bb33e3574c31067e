#include <string>
#include <vector>
#include <queue>

using namespace std;

// (r, c) 는 왼쪽/위 칸, v 는 세로 여부
struct Robot { int r, c, v, t; };
bool visited[101][101][2];

int solution(vector<vector<int>> board) {
    int n = board.size();
    auto empty = [&](int r, int c) { return r >= 0 && c >= 0 && r < n && c < n && !board[r][c]; };
    queue<Robot> q;
    auto push = [&](int r, int c, int v, int t) {
        if (!empty(r, c) || !empty(r + v, c + 1 - v) || visited[r][c][v]) return;
        visited[r][c][v] = true;
        q.push({r, c, v, t});
    };
    push(0, 0, 0, 0);
    while (!q.empty()) {
        Robot o = q.front();
        q.pop();
        if (o.r + o.v == n - 1 && o.c + 1 - o.v == n - 1) return o.t;
        push(o.r + 1, o.c, o.v, o.t + 1);
        push(o.r - 1, o.c, o.v, o.t + 1);
        push(o.r, o.c + 1, o.v, o.t + 1);
        push(o.r, o.c - 1, o.v, o.t + 1);
        for (int back = 0; back < 2; back++) {
            int r = o.r - (o.v ? 0 : back), c = o.c - (o.v ? back : 0);
            if (!empty(r, c) || !empty(r + 1, c) || !empty(r, c + 1) || !empty(r + 1, c + 1)) continue;
            push(r, c, !o.v, o.t + 1);
            push(r + o.v, c + !o.v, !o.v, o.t + 1);
        }
    }
    return -1;
}
