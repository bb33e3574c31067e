/* size: the circular queue holds 10000 cells and overwrites itself when more are waiting */
#include <stdio.h>
#define MAX 10000

typedef struct { int x, y; } Pos;
Pos queue[MAX];
int front, rear;
int box[1000][1000];

void enqueue(int x, int y) { queue[rear].x = x; queue[rear].y = y; rear = (rear + 1) % MAX; }
Pos dequeue(void) { Pos p = queue[front]; front = (front + 1) % MAX; return p; }

int main(void)
{
	int m, n, max = 0;
	int dx[4] = { 1, -1, 0, 0 }, dy[4] = { 0, 0, 1, -1 };
	scanf("%d %d", &m, &n);
	for (int y = 0; y < n; y++)
		for (int x = 0; x < m; x++) {
			scanf("%d", &box[y][x]);
			if (box[y][x] == 1) enqueue(x, y);
		}
	while (front != rear) {
		Pos p = dequeue();
		for (int i = 0; i < 4; i++) {
			int x = p.x + dx[i], y = p.y + dy[i];
			if (x >= 0 && x < m && y >= 0 && y < n && box[y][x] == 0) {
				box[y][x] = box[p.y][p.x] + 1;
				enqueue(x, y);
			}
		}
	}
	for (int y = 0; y < n; y++)
		for (int x = 0; x < m; x++) {
			if (box[y][x] == 0) { printf("-1"); return 0; }
			if (box[y][x] > max) max = box[y][x];
		}
	printf("%d", max - 1);
	return 0;
}
