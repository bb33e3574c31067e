import sys


def around(cells):
    return {p for y, x in cells for p in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1))}


def escape(forest):
    def find(ch):
        return {(y, x) for y, row in enumerate(forest) for x, c in enumerate(row) if c == ch}

    water, hog, den, empty = find("*"), find("S"), find("D"), find(".")
    minute = 0
    while hog:
        minute += 1
        water = around(water) & empty
        empty -= water
        hog = around(hog)
        if hog & den:
            return minute
        hog &= empty
        empty -= hog
    return "KAKTUS"


assert escape(["D.*", "...", ".S."]) == 3
print(escape(sys.stdin.read().split()[2:]))
