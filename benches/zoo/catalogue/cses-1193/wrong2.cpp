// speed: every queue entry carries a copy of its whole path, which is quadratic in a long corridor
#include <bits/stdc++.h>
using namespace std;
#define int long long

struct node { int i, j; string path; };
char a[1005][1005];

signed main() {
    int n, m; cin >> n >> m;
    queue<node> q;
    for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) {
        cin >> a[i][j];
        if (a[i][j] == 'A') q.push({i, j, ""});
    }
    vector<tuple<int, int, char>> moves = {{-1, 0, 'U'}, {1, 0, 'D'}, {0, -1, 'L'}, {0, 1, 'R'}};
    while (!q.empty()) {
        node u = q.front(); q.pop();
        for (auto [di, dj, ch] : moves) {
            char &c = a[u.i + di][u.j + dj];
            if (c == 'B') {
                cout << "YES" << endl << u.path.size() + 1 << endl << u.path + ch << endl;
                return 0;
            }
            if (c == '.') {
                c = '#';
                q.push({u.i + di, u.j + dj, u.path + ch});
            }
        }
    }
    cout << "NO" << endl;
}
