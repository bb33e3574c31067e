# logic: stacks the layers in one table, so a layer's last row touches the next layer's first row
import sys
from collections import deque

m, n, h = map(int, input().split())
box = [list(map(int, sys.stdin.readline().split())) for _ in range(n * h)]
q = deque((i, j) for i in range(n * h) for j in range(m) if box[i][j] == 1)
while q:
    i, j = q.popleft()
    for di, dj in ((0, 1), (0, -1), (1, 0), (-1, 0), (n, 0), (-n, 0)):
        a, b = i + di, j + dj
        if 0 <= a < n * h and 0 <= b < m and box[a][b] == 0:
            box[a][b] = box[i][j] + 1
            q.append((a, b))
print(-1 if any(0 in row for row in box) else max(map(max, box)) - 1)
