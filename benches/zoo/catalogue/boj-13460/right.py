from collections import deque

N, M = map(int, input().split())
B = "".join(input().strip() for _ in range(N))


def move(p, d):
    c = 0
    while B[p] != 'O' and B[p + d] != '#':
        p += d
        c += 1
    return p, c


def solve():
    start = (B.index('R'), B.index('B'))
    depth = {start: 0}
    q = deque([start])
    while q:
        r, b = q.popleft()
        if depth[r, b] == 10:
            break
        for d in (1, -1, M, -M):
            nr, rc = move(r, d)
            nb, bc = move(b, d)
            if B[nb] == 'O':
                continue
            if B[nr] == 'O':
                return depth[r, b] + 1
            if nr == nb:  # 더 많이 움직인 구슬이 뒤에
                if rc > bc:
                    nr -= d
                else:
                    nb -= d
            if (nr, nb) not in depth:
                depth[nr, nb] = depth[r, b] + 1
                q.append((nr, nb))
    return -1


if __name__ == '__main__':
    print(solve())
