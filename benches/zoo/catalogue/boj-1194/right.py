# 백준 1194 달이 차오른다, 가자.
import sys
from collections import deque

# sys.stdin = open("input.txt")
input = sys.stdin.readline


def bfs(sx, sy):
    visited = [[[False] * 64 for _ in range(m)] for _ in range(n)]
    visited[sx][sy][0] = True
    q = deque([(sx, sy, 0, 0)])
    while q:
        x, y, key, cnt = q.popleft()
        if board[x][y] == "1":
            return cnt
        for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if not (0 <= nx < n and 0 <= ny < m) or board[nx][ny] == "#":
                continue
            c, nkey = board[nx][ny], key
            if c.isupper() and not key >> "ABCDEF".index(c) & 1:  # 열쇠 없음
                continue
            if c.islower():
                nkey |= 1 << "abcdef".index(c)
            if not visited[nx][ny][nkey]:
                visited[nx][ny][nkey] = True
                q.append((nx, ny, nkey, cnt + 1))
    return -1


n, m = map(int, input().split())
board = [input().rstrip() for _ in range(n)]
print(bfs(*divmod("".join(board).index("0"), m)))
