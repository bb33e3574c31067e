# logic: takes the first key layer in which an exit was reached instead of the least distance over all layers
import sys
from collections import deque


def main():
    data = sys.stdin.read().split()
    h, w = int(data[0]), int(data[1])
    g = data[2:]
    dist = [[[0] * w for _ in range(h)] for _ in range(64)]
    exits = []
    dq = deque()
    for y in range(h):
        for x in range(w):
            if g[y][x] == '0':
                dq.append((0, y, x))
                dist[0][y][x] = 1
            elif g[y][x] == '1':
                exits.append((y, x))
    while dq:
        k, y, x = dq.popleft()
        if g[y][x] == '1':
            continue
        for ny, nx in ((y, x - 1), (y - 1, x), (y, x + 1), (y + 1, x)):
            if not (0 <= ny < h and 0 <= nx < w) or g[ny][nx] == '#':
                continue
            ch = g[ny][nx]
            nk = k
            if 'a' <= ch <= 'f':
                nk |= 1 << ord(ch) - ord('a')
            elif 'A' <= ch <= 'F' and not k & 1 << ord(ch) - ord('A'):
                continue
            if not dist[nk][ny][nx]:
                dist[nk][ny][nx] = dist[k][y][x] + 1
                dq.append((nk, ny, nx))
    for k in range(64):
        found = [dist[k][y][x] for y, x in exits if dist[k][y][x]]
        if found:
            print(min(found) - 1)
            return
    print(-1)


main()
