# crash: the route is rebuilt by recursion, which overflows the stack after about 1000 steps
import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
lab = [list(sys.stdin.readline().strip()) for _ in range(n)]
parent = {}


def route(cell):
    if cell not in parent:
        return ""
    before, letter = parent[cell]
    return route(before) + letter


q = deque((r, c) for who in "MA" for r in range(n) for c in range(m) if lab[r][c] == who)
while q:
    r, c = q.popleft()
    if lab[r][c] == "A" and (r == 0 or c == 0 or r == n - 1 or c == m - 1):
        ans = route((r, c))
        print("YES")
        print(len(ans))
        print(ans)
        sys.exit()
    for y, x, letter in (r - 1, c, "U"), (r + 1, c, "D"), (r, c - 1, "L"), (r, c + 1, "R"):
        if 0 <= y < n and 0 <= x < m and lab[y][x] == ".":
            lab[y][x] = lab[r][c]
            if lab[r][c] == "A":
                parent[y, x] = ((r, c), letter)
            q.append((y, x))
print("NO")
