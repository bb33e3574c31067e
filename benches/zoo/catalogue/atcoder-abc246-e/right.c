#include <stdio.h>

static char s[1502][1503];
static int d[1502][1502];
static unsigned char crossed[1502][1502]; /* bit k: a slide in direction k has entered this square */
static int qx[1500 * 1500], qy[1500 * 1500];

int main(void)
{
	int n, ax, ay, bx, by, i, k, head = 0, tail = 0;

	if (scanf("%d %d %d %d %d", &n, &ax, &ay, &bx, &by) != 5)
		return 1;
	for (i = 1; i <= n; i++)
		scanf("%s", s[i] + 1);
	d[ax][ay] = 1;
	qx[tail] = ax;
	qy[tail++] = ay;
	for (; head < tail; head++) {
		for (k = 0; k < 4; k++) {
			int dx = k & 1 ? 1 : -1, dy = k & 2 ? 1 : -1;
			int x = qx[head] + dx, y = qy[head] + dy;
			for (; s[x][y] == '.' && !(crossed[x][y] >> k & 1); x += dx, y += dy) {
				crossed[x][y] |= 1 << k;
				if (d[x][y])
					continue;
				d[x][y] = d[qx[head]][qy[head]] + 1;
				qx[tail] = x;
				qy[tail++] = y;
			}
		}
	}
	printf("%d\n", d[bx][by] - 1);
	return 0;
}
