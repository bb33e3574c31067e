# logic: prints the unbroken distance whenever there is one, even if breaking a wall is shorter
import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
graph = [sys.stdin.readline().rstrip() for _ in range(n)]
visited = [[[0] * m for _ in range(n)] for _ in range(2)]
visited[0][0][0] = 1
queue = deque([(0, 0, 0)])
while queue:
    w, x, y = queue.popleft()
    now = visited[w][x][y]
    for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
        if 0 <= nx < n and 0 <= ny < m:
            if graph[nx][ny] == '0' and visited[w][nx][ny] == 0:
                visited[w][nx][ny] = now + 1
                queue.append((w, nx, ny))
            elif graph[nx][ny] == '1' and w == 0 and visited[1][nx][ny] == 0:
                visited[1][nx][ny] = now + 1
                queue.append((1, nx, ny))

if visited[0][n - 1][m - 1]:
    print(visited[0][n - 1][m - 1])
elif visited[1][n - 1][m - 1]:
    print(visited[1][n - 1][m - 1])
else:
    print(-1)
