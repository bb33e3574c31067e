# Two frontiers, with and without the break in hand, advanced together over a flat grid.
def solve(rows: list[str], n: int, m: int) -> int:
    width = m + 1
    grid = "x" * width + "x".join(rows) + "x" * (width + 1)
    goal = n * width + m - 1
    steps = (width, 1, -width, -1)
    level = bytearray(len(grid))  # 0 unseen, 1 seen after the break, 2 seen before it
    level[width] = 2
    intact = [width]
    broken: list[int] = []
    length = 1
    while intact or broken:
        if level[goal]:
            return length
        next_intact, next_broken = [], []
        for at in intact:
            for step in steps:
                to = at + step
                if grid[to] == "0" and level[to] < 2:
                    level[to] = 2
                    next_intact.append(to)
                elif grid[to] == "1" and not level[to]:
                    level[to] = 1
                    next_broken.append(to)
        for at in broken:
            for step in steps:
                to = at + step
                if not level[to] and grid[to] == "0":
                    level[to] = 1
                    next_broken.append(to)
        intact, broken = next_intact, next_broken
        length += 1
    return -1


def main() -> None:
    n, m = map(int, input().split())
    print(solve([input() for _ in range(n)], n, m))


if __name__ == "__main__":
    main()
