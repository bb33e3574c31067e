# Baekjoon 2178. Too slow: a cell is marked only when it leaves the queue.
from collections import deque

rows, cols = map(int, input().split())
maze = [input() for _ in range(rows)]
visited = [[False] * cols for _ in range(rows)]
queue = deque([(0, 0, 1)])
while queue:
    row, col, length = queue.popleft()
    if (row, col) == (rows - 1, cols - 1):
        break
    visited[row][col] = True
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < rows and 0 <= c < cols and maze[r][c] == "1" and not visited[r][c]:
            queue.append((r, c, length + 1))
print(length)
