import sys
from heapq import heappush, heappop

input = sys.stdin.readline
INF = int(1e9)


def dijkstra(n, cave):
    distance = [[INF] * n for _ in range(n)]
    distance[0][0] = cave[0][0]
    pq = [(cave[0][0], 0, 0)]
    while pq:
        cost, x, y = heappop(pq)
        if x == y == n - 1:
            return cost
        for nx, ny in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if 0 <= nx < n and 0 <= ny < n and cost + cave[nx][ny] < distance[nx][ny]:
                distance[nx][ny] = cost + cave[nx][ny]
                heappush(pq, (distance[nx][ny], nx, ny))


tc = 0
while True:
    n = int(input())
    if n == 0:
        break
    tc += 1
    cave = [list(map(int, input().split())) for _ in range(n)]
    print(f"Problem {tc}: {dijkstra(n, cave)}")
