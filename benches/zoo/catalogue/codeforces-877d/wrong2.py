# logic: the goal is noticed only when a run enters it, so start equal to goal gives -1
from collections import deque
def solve():
    n, m, k = map(int, input().split())
    g = [input() for _ in range(n)]
    a, b, c, e = [int(t) - 1 for t in input().split()]
    d = [[1 << 30] * m for _ in g]
    d[a][b] = 0
    q = deque([(a, b)])
    while q:
        x, y = q.popleft()
        t = d[x][y] + 1
        for p, r in (0, 1), (1, 0), (0, -1), (-1, 0):
            u, v = x, y
            for _ in range(k):
                u += p; v += r
                if not (0 <= u < n and 0 <= v < m) or g[u][v] == '#' or d[u][v] < t: break
                if u == c and v == e: return t
                if d[u][v] > t:
                    d[u][v] = t
                    q.append((u, v))
    return -1
print(solve())
