# speed: every square slides to the end of all four diagonals, which is cubic on an empty board
import sys
from collections import deque


def main():
    data = sys.stdin.read().split()
    n, ax, ay, bx, by = map(int, data[:5])
    board = data[5:]
    dist = [[-1] * n for _ in range(n)]
    dist[ax - 1][ay - 1] = 0
    todo = deque([(ax - 1, ay - 1)])
    while todo:
        x, y = todo.popleft()
        for dx, dy in [(1, 1), (1, -1), (-1, 1), (-1, -1)]:
            u, v = x + dx, y + dy
            while 0 <= u < n and 0 <= v < n and board[u][v] == ".":
                if dist[u][v] < 0:
                    dist[u][v] = dist[x][y] + 1
                    todo.append((u, v))
                u += dx
                v += dy
    print(dist[bx - 1][by - 1])


main()
