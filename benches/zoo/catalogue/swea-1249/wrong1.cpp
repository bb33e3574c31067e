// logic: the best answer is set once before all cases, so a cheaper earlier case hides a dearer later one
#include <cstdio>
#include <queue>
using namespace std;

int N, ans = 987654321;
int road[100][100], cost[100][100];
int dy[4] = {0, 1, 0, -1}, dx[4] = {1, 0, -1, 0};

int main(int argc, char** argv)
{
	int T;
	scanf("%d", &T);
	for (int test_case = 1; test_case <= T; ++test_case)
	{
		scanf("%d", &N);
		for (int i = 0; i < N; i++)
			for (int j = 0; j < N; j++) {
				scanf("%1d", &road[i][j]);
				cost[i][j] = 987654321;
			}
		queue<pair<int, int> > q;
		q.push(make_pair(0, 0));
		cost[0][0] = 0;
		while (!q.empty()) {
			int y = q.front().first, x = q.front().second;
			q.pop();
			if (y == N - 1 && x == N - 1 && cost[y][x] < ans) ans = cost[y][x];
			for (int d = 0; d < 4; d++) {
				int ny = y + dy[d], nx = x + dx[d];
				if (ny < 0 || nx < 0 || ny >= N || nx >= N) continue;
				if (cost[y][x] + road[ny][nx] < cost[ny][nx]) {
					cost[ny][nx] = cost[y][x] + road[ny][nx];
					q.push(make_pair(ny, nx));
				}
			}
		}
		printf("#%d %d\n", test_case, ans);
	}
	return 0;
}
