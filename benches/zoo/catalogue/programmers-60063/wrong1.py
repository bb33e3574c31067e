# logic: a turn checks only the cell it ends on, not the corner it sweeps over
from collections import deque


def get_next(pos, board):
    (x1, y1), (x2, y2) = pos
    result = []
    for dx, dy in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        a, b = (x1 + dx, y1 + dy), (x2 + dx, y2 + dy)
        result.append((a, b))
        if (x1 == x2) == (dy == 0):
            result += [((x1, y1), a), ((x2, y2), b)]
    return [tuple(sorted(p)) for p in result if all(board[x][y] == 0 for x, y in p)]


def solution(board):
    n = len(board)
    board = [[1] * (n + 2)] + [[1] + row + [1] for row in board] + [[1] * (n + 2)]
    start = ((1, 1), (1, 2))
    visited = {start}
    q = deque([(start, 0)])
    while q:
        pos, cost = q.popleft()
        if (n, n) in pos:
            return cost
        for nxt in get_next(pos, board):
            if nxt not in visited:
                visited.add(nxt)
                q.append((nxt, cost + 1))
    return 0
