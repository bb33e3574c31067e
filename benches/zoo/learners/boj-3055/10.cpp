// logic: the answer is read from the den's neighbours, where the start's 0 looks unvisited; ties with water also go to the hedgehog
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int BIG = 99999;
int R, C;
vector<string> m;
int ay[4] = {-1, 0, 1, 0}, ax[4] = {0, 1, 0, -1};

int main() {
    cin >> R >> C;
    m.resize(R);
    vector<vector<int>> W(R, vector<int>(C, BIG)), S(R, vector<int>(C, 0));
    queue<int> q;
    int start = 0, goal = 0;
    for (int i = 0; i < R; i++) {
        cin >> m[i];
        for (int j = 0; j < C; j++) {
            switch (m[i][j]) {
                case '*': W[i][j] = 0; q.push(i * C + j); break;
                case 'S': start = i * C + j; break;
                case 'D': goal = i * C + j; break;
            }
        }
    }
    auto land = [&](int y, int x) { return y >= 0 && x >= 0 && y < R && x < C && m[y][x] == '.'; };
    for (; !q.empty(); q.pop()) {
        int y = q.front() / C, x = q.front() % C;
        for (int i = 0; i < 4; i++) {
            int ny = y + ay[i], nx = x + ax[i];
            if (land(ny, nx) && W[ny][nx] == BIG) W[ny][nx] = W[y][x] + 1, q.push(ny * C + nx);
        }
    }
    for (q.push(start); !q.empty(); q.pop()) {
        int y = q.front() / C, x = q.front() % C;
        for (int i = 0; i < 4; i++) {
            int ny = y + ay[i], nx = x + ax[i];
            if (land(ny, nx) && !S[ny][nx] && S[y][x] < W[ny][nx]) S[ny][nx] = S[y][x] + 1, q.push(ny * C + nx);
        }
    }
    int best = BIG;
    for (int i = 0; i < 4; i++) {
        int y = goal / C + ay[i], x = goal % C + ax[i];
        if (land(y, x) && S[y][x]) best = min(best, S[y][x] + 1);
    }
    if (best == BIG) cout << "KAKTUS" << endl;
    else cout << best << endl;
}
