# Keeps the first two arrivals with different headings at each cell and delivered set:
# between them they allow every move.
from collections import deque

STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


def solve(grid: list[str], n: int, m: int) -> int:
    spots = [(r, c) for r in range(n) for c in range(m)]
    start = next((r, c) for r, c in spots if grid[r][c] == "S")
    houses = frozenset((r, c) for r, c in spots if grid[r][c] == "C")
    arrivals: dict[object, list[str]] = {}
    queue = deque([(start, "", houses, 0)])
    while queue:
        (r, c), last, left, moves = queue.popleft()
        if not left:
            return moves
        for name, (dr, dc) in STEPS.items():
            nr, nc = r + dr, c + dc
            if name == last or not (0 <= nr < n and 0 <= nc < m):
                continue
            if grid[nr][nc] == "#":
                continue
            rest = left - {(nr, nc)}
            earlier = arrivals.setdefault((nr, nc, rest), [])
            if name not in earlier and len(earlier) < 2:
                earlier.append(name)
                queue.append(((nr, nc), name, rest, moves + 1))
    return -1


def main() -> None:
    n, m = map(int, input().split())
    print(solve([input() for _ in range(n)], n, m))


if __name__ == "__main__":
    main()
