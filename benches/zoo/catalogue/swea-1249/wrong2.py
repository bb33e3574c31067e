# logic: a cell whose cost improves is not queued again, so the improvement is not passed on
from collections import deque

T = int(input())
for tc in range(1, T + 1):
    N = int(input())
    arr = [list(map(int, input().strip())) for _ in range(N)]
    D = [[-1] * N for _ in range(N)]
    D[0][0] = 0
    Q = deque([(0, 0)])
    while Q:
        i, j = Q.popleft()
        for di, dj in [[0, 1], [1, 0], [0, -1], [-1, 0]]:
            ni, nj = i + di, j + dj
            if 0 <= ni < N and 0 <= nj < N:
                if D[ni][nj] == -1:
                    D[ni][nj] = D[i][j] + arr[ni][nj]
                    Q.append((ni, nj))
                else:
                    D[ni][nj] = min(D[ni][nj], D[i][j] + arr[ni][nj])
    print('#{} {}'.format(tc, D[N - 1][N - 1]))
