// logic: the border is tested only on cells stepped into, so a runner who starts on it is missed
#include <iostream>
#include <deque>
using namespace std;

struct Info { int y, x, t; bool fire; };
char arr[1002][1002];

int main() {
    ios_base::sync_with_stdio(false);
    int r, c;
    cin >> r >> c;
    deque<Info> dq;
    for (int i = 1; i <= r; i++)
        for (int j = 1; j <= c; j++) {
            cin >> arr[i][j];
            if (arr[i][j] == 'F') dq.push_front({i, j, 1, true});
            if (arr[i][j] == 'J') dq.push_back({i, j, 1, false});
        }
    const int d[5] = {0, 1, 0, -1, 0};
    while (dq.size()) {
        Info now = dq.front();
        dq.pop_front();
        for (int i = 0; i < 4; i++) {
            int y = now.y + d[i], x = now.x + d[i + 1];
            if (arr[y][x] != '.') continue;
            if (!now.fire && (y == 1 || x == 1 || y == r || x == c)) {
                cout << now.t + 1 << "\n";
                return 0;
            }
            arr[y][x] = '#';
            dq.push_back({y, x, now.t + 1, now.fire});
        }
    }
    cout << "IMPOSSIBLE\n";
}
