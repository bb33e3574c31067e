# logic: the steps are collected from B back to A and printed without being reversed
from collections import deque

n, m = map(int, input().split())
grid = "".join(input() + "#" for _ in range(n)) + "#" * (m + 1)
step = {"U": -m - 1, "D": m + 1, "L": -1, "R": 1}
start, end = grid.find("A"), grid.find("B")
how = [None] * len(grid)
how[start] = "A"
queue = deque([start])
while queue:
    cell = queue.popleft()
    for letter, delta in step.items():
        if grid[cell + delta] != "#" and how[cell + delta] is None:
            how[cell + delta] = letter
            queue.append(cell + delta)

if how[end] is None:
    print("NO")
else:
    path = []
    while end != start:
        path.append(how[end])
        end -= step[how[end]]
    print("YES", len(path), "".join(path), sep="\n")
