# logic: takes the first starting direction that succeeds instead of the better of the two
from collections import deque

H, W = map(int, input().split())
S = [input() for _ in range(H)]
pos = {S[i][j]: (i, j) for i in range(H) for j in range(W)}


def bfs(tate):
    d = [[-1] * W for _ in range(H)]
    i, j = pos["S"]
    d[i][j] = 0
    q = deque([(i, j, tate)])
    while q:
        i, j, t = q.popleft()
        for y, x in [(i - 1, j), (i + 1, j)] if t else [(i, j - 1), (i, j + 1)]:
            if 0 <= y < H and 0 <= x < W and S[y][x] != "#" and d[y][x] == -1:
                d[y][x] = d[i][j] + 1
                q.append((y, x, not t))
    i, j = pos["G"]
    return d[i][j]


ans = bfs(True)
if ans == -1:
    ans = bfs(False)
print(ans)
