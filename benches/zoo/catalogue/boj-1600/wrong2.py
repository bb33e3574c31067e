# logic: the table of knight jumps lists (-1, 2) twice and lacks (-1, -2)
import sys
from collections import deque
read = sys.stdin.readline

k = int(read())
w, h = map(int, read().split())
graph = [read().split() for _ in range(h)]
monkey = [(1, 0), (-1, 0), (0, 1), (0, -1)]
horse = [(-2, -1), (-2, 1), (-1, 2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def bfs():
    left = [[-1] * w for _ in range(h)]
    left[0][0] = k
    queue = deque([(0, 0, k, 0)])
    while queue:
        x, y, z, t = queue.popleft()
        if (x, y) == (h - 1, w - 1):
            return t
        for moves, nz in (monkey, z), (horse, z - 1):
            for dx, dy in moves:
                nx, ny = x + dx, y + dy
                if 0 <= nx < h and 0 <= ny < w and graph[nx][ny] == '0' and left[nx][ny] < nz:
                    left[nx][ny] = nz
                    queue.append((nx, ny, nz, t + 1))
    return -1


print(bfs())
