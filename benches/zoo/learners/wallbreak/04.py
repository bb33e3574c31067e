# logic: the break flag is overwritten inside the direction loop, so later directions lose their break
from collections import deque

N, M = map(int, input().split())
MAP = [list(map(int, input())) for _ in range(N)]
dr = [1, 0, -1, 0]
dc = [0, 1, 0, -1]

def BFS():
    check = [[[False] * M for _ in range(N)] for _ in range(2)]
    check[1][0][0] = True
    Q = deque()
    Q.append((0, 0, 1, 1))
    while Q:
        r, c, chance, cnt = Q.popleft()
        if r == N - 1 and c == M - 1:
            return cnt
        for d in range(4):
            nr = r + dr[d]
            nc = c + dc[d]
            if nr < 0 or nc < 0 or nr >= N or nc >= M or check[chance][nr][nc]:
                continue
            if MAP[nr][nc] == 1:
                if chance == 0:
                    continue
                chance = 0
            check[chance][nr][nc] = True
            Q.append((nr, nc, chance, cnt + 1))
    return -1

print(BFS())
