# speed: scans the whole building every second to find the fire and the runner
def spread(building, mark):
    h, w = len(building), len(building[0])
    cells = [(i, j) for i in range(h) for j in range(w) if building[i][j] == mark]
    moved = out = False
    for i, j in cells:
        for y, x in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]:
            if y < 0 or y >= h or x < 0 or x >= w:
                out = True
            elif building[y][x] == ".":
                building[y][x] = mark
                moved = True
    return moved, out


for _ in range(int(input())):
    w, h = map(int, input().split())
    building = [list(input()) for _ in range(h)]
    sec = 0
    moved, out = True, False
    while moved and not out:
        sec += 1
        spread(building, "*")
        moved, out = spread(building, "@")
    print(sec if out else "IMPOSSIBLE")
