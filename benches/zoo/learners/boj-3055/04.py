# logic: one flood search runs per source and skips cells that an earlier source timed, even if this one is nearer
import sys
from collections import deque
input = sys.stdin.readline
INF = float('inf')
dy = [0, 0, 1, -1]
dx = [1, -1, 0, 0]

def spread(sy, sx):
    flood[sy][sx] = 0
    dq = deque([[sy, sx]])
    while dq:
        y, x = dq.popleft()
        for k in range(4):
            ny, nx = y + dy[k], x + dx[k]
            if 0 <= ny < r and 0 <= nx < c and tw[ny][nx] in '.S' and flood[ny][nx] == INF:
                flood[ny][nx] = flood[y][x] + 1
                dq.append([ny, nx])

def run(sy, sx):
    visit = {(sy, sx)}
    dq = deque([[sy, sx, 0]])
    while dq:
        y, x, t = dq.popleft()
        if tw[y][x] == 'D':
            return t
        for k in range(4):
            ny, nx = y + dy[k], x + dx[k]
            if 0 <= ny < r and 0 <= nx < c and tw[ny][nx] != 'X':
                if (ny, nx) not in visit and t + 1 < flood[ny][nx]:
                    visit.add((ny, nx))
                    dq.append([ny, nx, t + 1])
    return "KAKTUS"

r, c = map(int, input().split())
tw = [input().strip() for _ in range(r)]
flood = [[INF] * c for _ in range(r)]
for i in range(r):
    for j in range(c):
        if tw[i][j] == '*':
            spread(i, j)
        elif tw[i][j] == 'S':
            start = i, j
print(run(*start))
