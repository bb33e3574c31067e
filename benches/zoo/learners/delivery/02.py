# logic: goes greedily to whichever target is reached first, then searches for the other from that one arrival
from collections import deque

N, M = map(int, input().split())
board = [list(input()) for _ in range(N)]
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]

def bfs(sx, sy, sd):
    visited = [[[False] * 4 for _ in range(M)] for _ in range(N)]
    q = deque([(sx, sy, sd, 0)])
    while q:
        x, y, d, t = q.popleft()
        if board[x][y] == 'C':
            board[x][y] = '.'
            return x, y, d, t
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if i != d and 0 <= nx < N and 0 <= ny < M:
                if board[nx][ny] != '#' and not visited[nx][ny][i]:
                    visited[nx][ny][i] = True
                    q.append((nx, ny, i, t + 1))
    return None

for i in range(N):
    for j in range(M):
        if board[i][j] == 'S':
            first = bfs(i, j, -1)
second = bfs(*first[:3]) if first else None
print(first[3] + second[3] if second else -1)
