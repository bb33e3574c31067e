# logic: the 0-1 search marks cells when they are queued, so a cheaper later way in is ignored
class Solution:
    def minCost(self, grid: List[List[int]]) -> int:
        ROWS, COLS = len(grid), len(grid[0])
        directions = {1: (0, 1), 2: (0, -1), 3: (1, 0), 4: (-1, 0)}
        q = collections.deque([(0, 0, 0)])
        visit = {(0, 0)}
        while q:
            r, c, cost = q.popleft()
            if (r, c) == (ROWS - 1, COLS - 1):
                return cost
            for d, (dr, dc) in directions.items():
                nr, nc = r + dr, c + dc
                if nr not in range(ROWS) or nc not in range(COLS) or (nr, nc) in visit:
                    continue
                visit.add((nr, nc))
                if d == grid[r][c]:
                    q.appendleft((nr, nc, cost))
                else:
                    q.append((nr, nc, cost + 1))
