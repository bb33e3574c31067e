# logic: relaxes costs in a plain FIFO queue but stops the first time the goal is popped
from collections import deque

m, n = map(int, input().split())
room = [list(map(int, input())) for _ in range(n)]
INF = int(1e9)
cost = [[INF] * m for _ in range(n)]
cost[0][0] = 0
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
queue = deque([(0, 0)])
while queue:
    x, y = queue.popleft()
    if x == n - 1 and y == m - 1:
        break
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if nx < 0 or nx >= n or ny < 0 or ny >= m:
            continue
        if cost[nx][ny] > cost[x][y] + room[nx][ny]:
            cost[nx][ny] = cost[x][y] + room[nx][ny]
            queue.append((nx, ny))
print(cost[n - 1][m - 1])
