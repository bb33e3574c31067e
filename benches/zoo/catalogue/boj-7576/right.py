import sys


def main():
    m, n = map(int, sys.stdin.readline().split())
    w = m + 1
    box = ["-1"] * w
    for _ in range(n):
        box += sys.stdin.readline().split()
        box.append("-1")
    box += ["-1"] * w

    today = [i for i, v in enumerate(box) if v == "1"]
    days = -1
    while today:
        days += 1
        tomorrow = []
        for i in today:
            for j in (i - 1, i + 1, i - w, i + w):
                if box[j] == "0":
                    box[j] = "1"
                    tomorrow.append(j)
        today = tomorrow
    print(-1 if "0" in box else days)


if __name__ == "__main__":
    main()
