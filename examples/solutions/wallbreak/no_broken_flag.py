# Wrong: one visited mark per cell, so an early arrival that has broken a wall shuts
# out a later one that still may.
from collections import deque


def solve(rows: list[str]) -> int:
    width = len(rows[0]) + 1
    grid = "#" * width + "#".join(rows) + "#" * (width + 1)
    start, goal = width, len(grid) - width - 2

    seen = [False] * len(grid)
    seen[start] = True
    queue = deque([(start, 1, 1)])
    while queue:
        at, left, cells = queue.popleft()
        if at == goal:
            return cells
        for to in (at + 1, at + width, at - 1, at - width):
            after = left - 1 if grid[to] == "1" else left
            if after >= 0 and not seen[to] and grid[to] != "#":
                seen[to] = True
                queue.append((to, after, cells + 1))
    return -1


def main() -> None:
    n, _ = map(int, input().split())
    print(solve([input() for _ in range(n)]))


if __name__ == "__main__":
    main()
