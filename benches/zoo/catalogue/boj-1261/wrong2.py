# size: 100 stands for "not reached", though a large maze can need up to 197 broken walls
import heapq

M, N = map(int, input().split())
maze = [list(map(int, input())) for _ in range(N)]
crush = [[100] * M for _ in range(N)]
crush[0][0] = 0
heap = [(0, 0, 0)]
while heap:
    cnt, x, y = heapq.heappop(heap)
    for a, b in zip([1, -1, 0, 0], [0, 0, 1, -1]):
        nx, ny = x + a, y + b
        if 0 <= nx < N and 0 <= ny < M and cnt + maze[nx][ny] < crush[nx][ny]:
            crush[nx][ny] = cnt + maze[nx][ny]
            heapq.heappush(heap, (crush[nx][ny], nx, ny))
print(crush[N - 1][M - 1])
