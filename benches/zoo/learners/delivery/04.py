# logic: the start is queued with direction 0, which forbids moving up first
import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
arr = [input().rstrip() for _ in range(n)]
target = {}
for r in range(n):
    for c in range(m):
        if arr[r][c] == 'S':
            sr, sc = r, c
        elif arr[r][c] == 'C':
            target[(r, c)] = 1 << len(target)

delta = ((-1, 0), (0, 1), (1, 0), (0, -1))
dist = {(sr, sc, 0, 0): 0}
dq = deque(dist)
res = -1
while dq:
    cur = dq.popleft()
    r, c, prev, bit = cur
    if bit == 3:
        res = dist[cur]
        break
    for k, (a, b) in enumerate(delta):
        if k == prev:
            continue
        nr, nc = r + a, c + b
        if 0 <= nr < n and 0 <= nc < m and arr[nr][nc] != '#':
            nxt = (nr, nc, k, bit | target.get((nr, nc), 0))
            if nxt not in dist:
                dist[nxt] = dist[cur] + 1
                dq.append(nxt)
print(res)
