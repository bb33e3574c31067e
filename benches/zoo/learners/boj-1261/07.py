# logic: heap entries are (row, column, cost), so cells are settled in position order
import heapq

def dijkstra():
    heap = [(0, 0, 0)]
    done = [[False] * W for _ in range(H)]
    while heap:
        r, c, broken = heapq.heappop(heap)
        if (r, c) == (H - 1, W - 1):
            return broken
        if done[r][c]:
            continue
        done[r][c] = True
        for dr, dc in zip((-1, 0, 1, 0), (0, 1, 0, -1)):
            nr, nc = r + dr, c + dc
            if 0 <= nr < H and 0 <= nc < W and not done[nr][nc]:
                heapq.heappush(heap, (nr, nc, broken + (grid[nr][nc] == '1')))

W, H = map(int, input().split())
grid = [input() for _ in range(H)]
print(dijkstra())
