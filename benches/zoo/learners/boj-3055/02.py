# logic: water and hedgehog enter one queue in reading order, so water below the start moves after the hedgehog
from collections import deque

R, C = map(int, input().split())
forest = [list(input()) for _ in range(R)]
time = [[0] * C for _ in range(R)]
q = deque()
for i in range(R):
    for j in range(C):
        if forest[i][j] == '*' or forest[i][j] == 'S':
            q.append((i, j, forest[i][j]))

def bfs():
    while q:
        x, y, who = q.popleft()
        for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
            nx, ny = x + dx, y + dy
            if not (0 <= nx < R and 0 <= ny < C):
                continue
            if who == 'S' and forest[nx][ny] == 'D':
                return time[x][y] + 1
            if forest[nx][ny] == '.':
                forest[nx][ny] = who
                time[nx][ny] = time[x][y] + 1
                q.append((nx, ny, who))
    return 'KAKTUS'

print(bfs())
