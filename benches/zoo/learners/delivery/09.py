# crash: positions count from 1 but the visited table has only 50 rows and columns
import sys
from collections import deque

lines = sys.stdin.read().split()
N, M = int(lines[0]), int(lines[1])
grid = ['#' * (M + 2)] + ['#' + row + '#' for row in lines[2:]] + ['#' * (M + 2)]
cs = []
for i in range(1, N + 1):
    for j in range(1, M + 1):
        if grid[i][j] == 'S':
            s = (i, j)
        if grid[i][j] == 'C':
            cs.append((i, j))
c1, c2 = cs

moves = [(1, 0), (0, -1), (-1, 0), (0, 1)]
visit = [[set() for _ in range(50)] for _ in range(50)]
que = deque([(s, None, False, False, 0)])
while que:
    pos, last, a, b, t = que.popleft()
    if a and b:
        print(t)
        sys.exit(0)
    for mv in moves:
        y, x = pos[0] + mv[0], pos[1] + mv[1]
        if mv == last or grid[y][x] == '#':
            continue
        key = (mv, a or (y, x) == c1, b or (y, x) == c2)
        if key not in visit[y][x]:
            visit[y][x].add(key)
            que.append(((y, x), *key, t + 1))
print(-1)
