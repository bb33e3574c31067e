# logic: remembers only the last F, so the other fires never spread
from collections import deque
import sys

R, C = map(int, sys.stdin.readline().split())
miro = [list(sys.stdin.readline().strip()) for _ in range(R)]
fire = None
for i in range(R):
    for j in range(C):
        if miro[i][j] == 'J':
            jihun = (i, j, 1)
        elif miro[i][j] == 'F':
            fire = (i, j, 0)

q = deque([fire, jihun] if fire else [jihun])
while q:
    i, j, t = q.popleft()
    if t and (i in (0, R - 1) or j in (0, C - 1)):
        print(t)
        break
    for a, b in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
        if 0 <= a < R and 0 <= b < C and miro[a][b] == '.':
            miro[a][b] = miro[i][j]
            q.append((a, b, t + 1 if t else 0))
else:
    print("IMPOSSIBLE")
