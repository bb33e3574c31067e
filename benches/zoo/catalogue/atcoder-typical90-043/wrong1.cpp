// logic: keeps one cost per cell, so an equally cheap arrival facing another way is dropped
#include <deque>
#include <iostream>
using namespace std;

struct State { int x, y, dir, cost; };
int H, W, sx, sy, gx, gy;
char S[1009][1009];
int dist[1009][1009];
int dx[4] = { -1, 0, 1, 0 }, dy[4] = { 0, 1, 0, -1 };

int main() {
	cin >> H >> W >> sx >> sy >> gx >> gy;
	for (int i = 1; i <= H; i++) {
		for (int j = 1; j <= W; j++) { cin >> S[i][j]; dist[i][j] = (1 << 30); }
	}
	deque<State> deq;
	dist[sx][sy] = 0;
	for (int i = 0; i < 4; i++) deq.push_back({ sx, sy, i, 0 });
	while (!deq.empty()) {
		State u = deq.front(); deq.pop_front();
		for (int i = 0; i < 4; i++) {
			int tx = u.x + dx[i], ty = u.y + dy[i], cost = u.cost + (i != u.dir);
			if (S[tx][ty] != '.' || dist[tx][ty] <= cost) continue;
			dist[tx][ty] = cost;
			if (i == u.dir) deq.push_front({ tx, ty, i, cost });
			else deq.push_back({ tx, ty, i, cost });
		}
	}
	cout << dist[gx][gy] << endl;
	return 0;
}
