// logic: the limit is tested before a tilt with > 10, so a win on the eleventh tilt is accepted
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Ball { int red, blue, cnt; };
int n, m;
string board;
bool visited[100][100];

int roll(int p, int d) {
	while (board[p + d] != '#' && board[p] != 'O') p += d;
	return p;
}

int bfs() {
	queue<Ball> q;
	q.push({ (int)board.find('R'), (int)board.find('B'), 0 });
	while (!q.empty()) {
		Ball cur = q.front();
		q.pop();
		if (cur.cnt > 10) break;
		for (int d : { -m, m, -1, 1 }) {
			int r = roll(cur.red, d), b = roll(cur.blue, d);
			if (board[b] == 'O') continue;
			if (board[r] == 'O') return cur.cnt + 1;
			if (r == b) {
				if (abs(r - cur.red) > abs(b - cur.blue)) r -= d;
				else b -= d;
			}
			if (visited[r][b]) continue;
			visited[r][b] = true;
			q.push({ r, b, cur.cnt + 1 });
		}
	}
	return -1;
}

int main() {
	cin >> n >> m;
	for (string s; cin >> s;) board += s;
	cout << bfs();
}
