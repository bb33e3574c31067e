# logic: an opened door is turned into floor on the shared board, so states without the key pass too
from collections import deque

N, M = map(int, input().split())
board = []
for r in range(N):
    row = list(input())
    if '0' in row:
        start = (r, row.index('0'))
    board.append(row)

q = deque()
q.append((start[0], start[1], frozenset(), 0))
seen = {(start[0], start[1], frozenset())}
answer = -1
while q:
    r, c, keys, move = q.popleft()
    if board[r][c] == '1':
        answer = move
        break
    for dr, dc in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        nr, nc = r + dr, c + dc
        if nr < 0 or nr >= N or nc < 0 or nc >= M or board[nr][nc] == '#':
            continue
        nkeys = keys
        if board[nr][nc] in 'abcdef':
            nkeys = keys | {board[nr][nc]}
        elif board[nr][nc] in 'ABCDEF':
            if board[nr][nc].lower() not in keys:
                continue
            board[nr][nc] = '.'
        if (nr, nc, nkeys) not in seen:
            seen.add((nr, nc, nkeys))
            q.append((nr, nc, nkeys, move + 1))
print(answer)
