// speed: removes each wall in turn and searches the whole grid again
#include <iostream>
#include <vector>
#include <queue>
using namespace std;

int n, m;
vector<string> v;
int moveR[4] = {1, -1, 0, 0}, moveC[4] = {0, 0, -1, 1};

int search() {
    vector<vector<int>> d(n, vector<int>(m));
    queue<pair<int, int>> q;
    q.push({0, 0});
    d[0][0] = 1;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int a = r + moveR[i], b = c + moveC[i];
            if (a >= 0 && a < n && b >= 0 && b < m && v[a][b] == '0' && d[a][b] == 0) {
                d[a][b] = d[r][c] + 1;
                q.push({a, b});
            }
        }
    }
    return d[n - 1][m - 1];
}

int main() {
    cin >> n >> m;
    v.resize(n);
    for (int i = 0; i < n; i++) cin >> v[i];
    int result = search();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (v[i][j] == '0') continue;
            v[i][j] = '0';
            int t = search();
            if (t && (!result || t < result)) result = t;
            v[i][j] = '1';
        }
    cout << (result ? result : -1) << '\n';
}
