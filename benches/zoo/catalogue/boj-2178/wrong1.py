# speed: a cell is marked when it leaves the queue, so open areas queue it once for every shortest walk
from collections import deque

n, m = map(int, input().split())
graph = [input() for _ in range(n)]
visited = [[False] * m for _ in range(n)]
queue = deque()
queue.append((0, 0, 1))
while queue:
    x, y, d = queue.popleft()
    visited[x][y] = True
    if x == n - 1 and y == m - 1:
        print(d)
        break
    for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if 0 <= x + dx < n and 0 <= y + dy < m:
            if graph[x + dx][y + dy] == '1' and not visited[x + dx][y + dy]:
                queue.append((x + dx, y + dy, d + 1))
