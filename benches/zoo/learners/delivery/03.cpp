// logic: tries both orders but forgets the arrival direction between the two legs
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
#include <algorithm>
using namespace std;
typedef pair<int, int> P;
const int INF = 1e7;

int n, m, D[55][55][5];
char s[55][55];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int path(P a, P b) {
    memset(D, -1, sizeof D);
    queue<pair<P, int>> q;
    q.push({a, 4});
    D[a.first][a.second][4] = 0;
    while (!q.empty()) {
        P p = q.front().first;
        int last = q.front().second;
        q.pop();
        int here = D[p.first][p.second][last];
        if (p == b) return here;
        for (int i = 0; i < 4; i++) {
            int r = p.first + dr[i], c = p.second + dc[i];
            if (i == last || r < 0 || c < 0 || r >= n || c >= m) continue;
            if (s[r][c] == '#' || D[r][c][i] != -1) continue;
            D[r][c][i] = here + 1;
            q.push({{r, c}, i});
        }
    }
    return INF;
}

int main() {
    scanf("%d %d", &n, &m);
    P S;
    vector<P> C;
    for (int i = 0; i < n; i++) {
        scanf("%s", s[i]);
        for (int j = 0; j < m; j++) {
            if (s[i][j] == 'S') S = {i, j};
            if (s[i][j] == 'C') C.push_back({i, j});
        }
    }
    int ans = min(path(S, C[0]) + path(C[0], C[1]), path(S, C[1]) + path(C[1], C[0]));
    printf("%d", ans >= INF ? -1 : ans);
}
