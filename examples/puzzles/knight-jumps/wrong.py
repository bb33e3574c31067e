# Wrong: one visited mark per cell, so an arrival that spent its jumps early shuts out
# a later one that saved them.
from collections import deque

STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
MOVES = [(dr, dc, 0) for dr, dc in STEPS] + [(dr, dc, 1) for dr, dc in JUMPS]


def solve(grid: list[list[str]], height: int, width: int, k: int) -> int:
    seen = {(0, 0)}
    queue = deque([(0, 0, k, 0)])
    while queue:
        row, col, jumps_left, moves = queue.popleft()
        if (row, col) == (height - 1, width - 1):
            return moves
        for dr, dc, cost in MOVES:
            r, c = row + dr, col + dc
            if cost > jumps_left or not (0 <= r < height and 0 <= c < width):
                continue
            if grid[r][c] == "0" and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c, jumps_left - cost, moves + 1))
    return -1


def main() -> None:
    k = int(input())
    width, height = map(int, input().split())
    print(solve([input().split() for _ in range(height)], height, width, k))


if __name__ == "__main__":
    main()
