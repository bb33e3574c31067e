# logic: visited leaves out the direction of arrival
from collections import deque

def bfs():
    seen = [[[0] * 4 for _ in range(w)] for _ in range(h)]
    seen[start[0]][start[1]][0] = 1
    q = deque([[*start, '', 0, 0]])
    while q:
        y, x, before, state, minute = q.popleft()
        for name, (dy, dx) in way.items():
            ny, nx = y + dy, x + dx
            if name == before or ny not in range(h) or nx not in range(w):
                continue
            if school[ny][nx] == '#':
                continue
            ns = state
            if (ny, nx) == gifts[0]:
                ns |= 1
            elif (ny, nx) == gifts[1]:
                ns |= 2
            if ns == 3:
                return minute + 1
            if not seen[ny][nx][ns]:
                seen[ny][nx][ns] = 1
                q.append([ny, nx, name, ns, minute + 1])
    return -1

h, w = map(int, input().split())
school = [input() for _ in range(h)]
way = {'E': (0, 1), 'W': (0, -1), 'S': (1, 0), 'N': (-1, 0)}
gifts = [(i, j) for i in range(h) for j in range(w) if school[i][j] == 'C']
start = [(i, j) for i in range(h) for j in range(w) if school[i][j] == 'S'][0]
print(bfs())
