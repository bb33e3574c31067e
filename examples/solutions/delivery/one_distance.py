# Wrong: keeps one distance per cell and delivered set, so a second arrival with
# another heading is dropped although it allows other moves.
from collections import deque

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def solve(grid: list[str]) -> int:
    cells = {(r, c): ch for r, row in enumerate(grid) for c, ch in enumerate(row)}
    start = next(cell for cell, ch in cells.items() if ch == "S")
    first, second = (cell for cell, ch in cells.items() if ch == "C")
    bit = {first: 1, second: 2}

    queue = deque([(start, -1, 0)])
    distance = {(start, 0): 0}
    while queue:
        (r, c), heading, delivered = queue.popleft()
        moves = distance[(r, c), delivered]
        if delivered == 3:
            return moves
        for d, (dr, dc) in enumerate(STEPS):
            cell = (r + dr, c + dc)
            if d == heading or cells.get(cell, "#") == "#":
                continue
            after = delivered | bit.get(cell, 0)
            if (cell, after) not in distance:
                distance[cell, after] = moves + 1
                queue.append((cell, d, after))
    return -1


def main() -> None:
    n, _ = map(int, input().split())
    print(solve([input() for _ in range(n)]))


if __name__ == "__main__":
    main()
