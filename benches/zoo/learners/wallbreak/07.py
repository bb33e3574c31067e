# logic: a break is a jump of two cells straight across the wall, so it cannot turn inside the wall
from collections import deque
import sys

def solve():
    read = sys.stdin.readline
    h, w = map(int, read().split())
    a = [read().strip() for _ in range(h)]
    INF = 10 ** 9
    dist = [[[INF] * w for _ in range(h)] for _ in range(2)]
    dist[0][0][0] = 1
    q = deque([(0, 0, 0)])
    while q:
        y, x, b = q.popleft()
        d = dist[b][y][x]
        for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            ny, nx = y + dy, x + dx
            if not (0 <= ny < h and 0 <= nx < w):
                continue
            if a[ny][nx] == '0':
                if d + 1 < dist[b][ny][nx]:
                    dist[b][ny][nx] = d + 1
                    q.append((ny, nx, b))
            elif b == 0:
                ny += dy
                nx += dx
                if 0 <= ny < h and 0 <= nx < w and a[ny][nx] == '0' and d + 2 < dist[1][ny][nx]:
                    dist[1][ny][nx] = d + 2
                    q.append((ny, nx, 1))
    ans = min(dist[0][-1][-1], dist[1][-1][-1])
    print(ans if ans < INF else -1)

solve()
