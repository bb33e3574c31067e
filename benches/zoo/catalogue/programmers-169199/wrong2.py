# logic: depth-first search that never revisits a cell, so the first count found for G stands
import sys
sys.setrecursionlimit(10**6)

def solution(board):
    h, w = len(board), len(board[0])
    moves = {}

    def dfs(r, c):
        found = []
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            y, x = r, c
            while 0 <= y + dr < h and 0 <= x + dc < w and board[y + dr][x + dc] != "D":
                y, x = y + dr, x + dc
            if (y, x) not in moves:
                moves[y, x] = moves[r, c] + 1
                found.append((y, x))
        for y, x in found:
            dfs(y, x)

    start = divmod("".join(board).index("R"), w)
    moves[start] = 0
    dfs(*start)
    return moves.get(divmod("".join(board).index("G"), w), -1)
