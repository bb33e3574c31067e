import heapq

STRAIGHT, CORNER = 100, 500
DIRS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def solution(board):
    n = len(board)
    heap = [(0, 0, 0, 0), (0, 0, 0, 1)]
    done = set()
    while heap:
        cost, r, c, facing = heapq.heappop(heap)
        if r == n - 1 and c == n - 1:
            print("answer:", cost)
            return cost
        if (r, c, facing) in done:
            continue
        done.add((r, c, facing))
        for d, (dr, dc) in enumerate(DIRS):
            if 0 <= r + dr < n and 0 <= c + dc < n and board[r + dr][c + dc] == 0:
                heapq.heappush(heap, (cost + STRAIGHT + CORNER * (d != facing), r + dr, c + dc, d))


if __name__ == "__main__":
    assert solution([[0, 0, 0], [0, 0, 0], [0, 0, 0]]) == 900
