#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const string NAME = "DRUL";
const int DY[] = {1, 0, -1, 0}, DX[] = {0, 1, 0, -1};
int came[1000][1000];

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        if (g[i].find('A') != string::npos) q.emplace(i, g[i].find('A'));
    }
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int r = y + DY[k], c = x + DX[k];
            if (r < 0 || c < 0 || r >= n || c >= m || g[r][c] == '#' || g[r][c] == 'A') continue;
            came[r][c] = k;
            if (g[r][c] == 'B') {
                string path;
                while (g[r][c] != 'A') {
                    int d = came[r][c];
                    path += NAME[d];
                    r -= DY[d];
                    c -= DX[d];
                }
                reverse(path.begin(), path.end());
                cout << "YES\n" << path.size() << "\n" << path << "\n";
                return 0;
            }
            g[r][c] = '#';
            q.emplace(r, c);
        }
    }
    cout << "NO\n";
}
