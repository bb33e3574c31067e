# logic: a key cell whose key is already held matches no branch, so it acts as a wall
from collections import deque
import sys
input = sys.stdin.readline

n, m = map(int, input().split())
graph = [list(input().rstrip()) for _ in range(n)]
dist = [[[-1] * 64 for _ in range(m)] for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

def bfs(x, y):
    q = deque([(x, y, 0)])
    dist[x][y][0] = 0
    while q:
        x, y, k = q.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < m and dist[nx][ny][k] == -1:
                c = graph[nx][ny]
                if c == '1':
                    return dist[x][y][k] + 1
                elif c == '.':
                    dist[nx][ny][k] = dist[x][y][k] + 1
                    q.append((nx, ny, k))
                elif c.islower() and not k & (1 << (ord(c) - 97)):
                    nk = k | (1 << (ord(c) - 97))
                    if dist[nx][ny][nk] == -1:
                        dist[nx][ny][nk] = dist[x][y][k] + 1
                        q.append((nx, ny, nk))
                elif c.isupper() and k & (1 << (ord(c) - 65)):
                    dist[nx][ny][k] = dist[x][y][k] + 1
                    q.append((nx, ny, k))
    return -1

for i in range(n):
    for j in range(m):
        if graph[i][j] == '0':
            graph[i][j] = '.'
            print(bfs(i, j))
