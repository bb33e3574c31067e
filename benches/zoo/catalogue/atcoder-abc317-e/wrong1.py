# logic: watched cells are overwritten with '!', which then blocks a line of sight that crosses them
from collections import deque

h, w = map(int, input().split())
a = [list(input()) for _ in range(h)]
D = {">": (0, 1), "<": (0, -1), "v": (1, 0), "^": (-1, 0)}
for i in range(h):
    for j in range(w):
        if a[i][j] == "S":
            s = (i, j)
        elif a[i][j] in D:
            di, dj = D[a[i][j]]
            y, x = i + di, j + dj
            while 0 <= y < h and 0 <= x < w and a[y][x] == ".":
                a[y][x] = "!"
                y += di
                x += dj

q = deque([(*s, 0)])
while q:
    i, j, d = q.popleft()
    for di, dj in D.values():
        y, x = i + di, j + dj
        if 0 <= y < h and 0 <= x < w:
            if a[y][x] == "G":
                print(d + 1)
                exit()
            if a[y][x] == ".":
                a[y][x] = "#"
                q.append((y, x, d + 1))
print(-1)
