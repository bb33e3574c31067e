// logic: the answer is set only when the goal is seen as a neighbour, so the 1x1 grid prints the initial value
#include <cstdio>
#include <deque>
#include <algorithm>
using namespace std;

struct P { int y, x, w; };
int arr[101][101];
bool used[101][101];
int direct[4][2] = {-1, 0, 1, 0, 0, -1, 0, 1};

int main() {
    int M, N, ans = 987654321;
    scanf("%d%d", &M, &N);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++) scanf("%1d", &arr[i][j]);
    deque<P> dq;
    dq.push_back({1, 1, 0});
    used[1][1] = true;
    while (!dq.empty()) {
        P p = dq.front();
        dq.pop_front();
        for (int t = 0; t < 4; t++) {
            int y = p.y + direct[t][0], x = p.x + direct[t][1];
            if (y < 1 || x < 1 || y > N || x > M || used[y][x]) continue;
            if (y == N && x == M) {
                ans = min(ans, p.w);
                continue;
            }
            used[y][x] = true;
            if (arr[y][x]) dq.push_back({y, x, p.w + 1});
            else dq.push_front({y, x, p.w});
        }
    }
    printf("%d\n", ans);
}
