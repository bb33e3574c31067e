// logic: visited is indexed by how many keys are held, not by which
#include <iostream>
#include <queue>
#include <set>
using namespace std;

struct Node {
    int y, x, d;
    set<char> keys;
};
int N, M;
char maze[51][51];
bool visited[51][51][7];
int dy[] = {0, 1, 0, -1};
int dx[] = {1, 0, -1, 0};

int main() {
    cin >> N >> M;
    queue<Node> q;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            cin >> maze[i][j];
            if (maze[i][j] == '0') {
                q.push({i, j, 0, {}});
                visited[i][j][0] = true;
            }
        }
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        if (maze[cur.y][cur.x] == '1') {
            cout << cur.d;
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            Node nx = cur;
            nx.y += dy[i];
            nx.x += dx[i];
            nx.d++;
            if (nx.y < 0 || nx.x < 0 || nx.y >= N || nx.x >= M) continue;
            char c = maze[nx.y][nx.x];
            if (c == '#') continue;
            if (isupper(c) && !nx.keys.count(tolower(c))) continue;
            if (islower(c)) nx.keys.insert(c);
            if (visited[nx.y][nx.x][nx.keys.size()]) continue;
            visited[nx.y][nx.x][nx.keys.size()] = true;
            q.push(nx);
        }
    }
    cout << -1;
}
