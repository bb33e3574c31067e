# logic: the warp loops use range(-2, 2), so a warp never goes two cells down or right
from collections import deque

H, W = map(int, input().split())
ch, cw = map(lambda x: int(x) - 1, input().split())
dh, dw = map(lambda x: int(x) - 1, input().split())
S = [input() for _ in range(H)]
INF = 10**9
cost = [[INF] * W for _ in range(H)]
cost[ch][cw] = 0
q = deque([(ch, cw)])
while q:
    y, x = q.popleft()
    c = cost[y][x]
    for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
        if 0 <= ny < H and 0 <= nx < W and S[ny][nx] == "." and cost[ny][nx] > c:
            cost[ny][nx] = c
            q.appendleft((ny, nx))
    for i in range(-2, 2):
        for j in range(-2, 2):
            ny, nx = y + i, x + j
            if 0 <= ny < H and 0 <= nx < W and S[ny][nx] == "." and cost[ny][nx] > c + 1:
                cost[ny][nx] = c + 1
                q.append((ny, nx))
print(cost[dh][dw] if cost[dh][dw] < INF else -1)
