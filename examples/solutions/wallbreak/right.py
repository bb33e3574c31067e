# Right: breadth-first search over (cell, breaks left), on a flat grid with a border.
from collections import deque


def solve(rows: list[str]) -> int:
    width = len(rows[0]) + 1
    grid = "#" * width + "#".join(rows) + "#" * (width + 1)
    start, goal = width, len(grid) - width - 2

    # The most breaks left on any arrival so far: a later arrival needs more to matter.
    most_left = [-1] * len(grid)
    most_left[start] = 1
    queue = deque([(start, 1, 1)])
    while queue:
        at, left, cells = queue.popleft()
        if at == goal:
            return cells
        for to in (at + 1, at + width, at - 1, at - width):
            after = left - 1 if grid[to] == "1" else left
            if after > most_left[to] and grid[to] != "#":
                most_left[to] = after
                queue.append((to, after, cells + 1))
    return -1


def main() -> None:
    n, _ = map(int, input().split())
    print(solve([input() for _ in range(n)]))


if __name__ == "__main__":
    main()
