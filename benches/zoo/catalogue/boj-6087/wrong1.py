# logic: one best count per cell with a strict test, so a tie that faces a better way is lost
import heapq

w, h = map(int, input().split())
arr = [input() for _ in range(h)]
(sy, sx), (ey, ex) = [(i, j) for i in range(h) for j in range(w) if arr[i][j] == 'C']
dy, dx = (-1, 0, 1, 0), (0, 1, 0, -1)
best = [[float('inf')] * w for _ in range(h)]
best[sy][sx] = 0
hq = [(0, sy, sx, -1)]
while hq:
    cnt, y, x, prev = heapq.heappop(hq)
    for d in range(4):
        ny, nx = y + dy[d], x + dx[d]
        if ny < 0 or ny >= h or nx < 0 or nx >= w or arr[ny][nx] == '*':
            continue
        new = cnt if prev in (-1, d) else cnt + 1
        if new < best[ny][nx]:
            best[ny][nx] = new
            heapq.heappush(hq, (new, ny, nx, d))
print(best[ey][ex])
