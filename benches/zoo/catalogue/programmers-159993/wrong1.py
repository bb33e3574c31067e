# logic: walks only on 'O' and the target, so it cannot cross E on the way out or S on the way back
from collections import deque

def bfs(maps, start, end):
    n, m = len(maps), len(maps[0])
    q = deque((i, j, 0) for i in range(n) for j in range(m) if maps[i][j] == start)
    visited = set()
    while q:
        y, x, cost = q.popleft()
        if maps[y][x] == end:
            return cost
        for ny, nx in (y+1, x), (y-1, x), (y, x+1), (y, x-1):
            if 0 <= ny < n and 0 <= nx < m and maps[ny][nx] in ('O', end) and (ny, nx) not in visited:
                visited.add((ny, nx))
                q.append((ny, nx, cost + 1))
    return -1

def solution(maps):
    lever = bfs(maps, 'S', 'L')
    door = bfs(maps, 'L', 'E')
    return -1 if -1 in (lever, door) else lever + door
