// logic: a night-time break is queued at once with cost 2, which spoils the order of the plain queue
#include <iostream>
#include <queue>
using namespace std;

int N, M, K;
string MAP[1000];
bool Visit[1000][1000][11];
int dx[] = { 0, 0, 1, -1 };
int dy[] = { 1, -1, 0, 0 };

int BFS()
{
	queue<pair<pair<int, int>, pair<int, int>>> Q;
	Q.push({ { 0, 0 }, { 0, 1 } });
	Visit[0][0][0] = true;
	while (Q.empty() == 0)
	{
		int x = Q.front().first.first, y = Q.front().first.second;
		int B = Q.front().second.first, Cnt = Q.front().second.second;
		Q.pop();
		if (x == N - 1 && y == M - 1) return Cnt;
		for (int i = 0; i < 4; i++)
		{
			int nx = x + dx[i], ny = y + dy[i];
			if (nx < 0 || ny < 0 || nx >= N || ny >= M) continue;
			int Wall = MAP[nx][ny] - '0';
			if (B + Wall > K || Visit[nx][ny][B + Wall]) continue;
			Visit[nx][ny][B + Wall] = true;
			Q.push({ { nx, ny }, { B + Wall, Cnt + (Wall && Cnt % 2 == 0 ? 2 : 1) } });
		}
	}
	return -1;
}

int main()
{
	cin >> N >> M >> K;
	for (int i = 0; i < N; i++) cin >> MAP[i];
	cout << BFS() << endl;
}
