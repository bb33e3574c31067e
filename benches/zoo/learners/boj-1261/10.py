# speed: depth-first relaxation visits each cell again for every small improvement
import sys
sys.setrecursionlimit(10 ** 6)

m, n = map(int, sys.stdin.readline().split())
arr = [list(map(int, sys.stdin.readline().strip())) for _ in range(n)]
check = [[sys.maxsize] * m for _ in range(n)]
move = [(0, 1), (0, -1), (1, 0), (-1, 0)]

def dfs(x, y, cnt):
    check[x][y] = cnt
    for a, b in move:
        nx, ny = x + a, y + b
        if 0 <= nx < n and 0 <= ny < m and cnt + arr[nx][ny] < check[nx][ny]:
            dfs(nx, ny, cnt + arr[nx][ny])

dfs(0, 0, 0)
print(check[n - 1][m - 1])
