# Wrong: the walk can never step into the first column.
from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    x, y = queue.popleft()
    for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= nx < n and 0 < ny < m and maze[nx][ny] == "1" and not dist[nx][ny]:
            dist[nx][ny] = dist[x][y] + 1
            queue.append((nx, ny))
print(dist[n - 1][m - 1])
