from collections import deque
from typing import List


class Solution:
    def maximumMinutes(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        NEVER = 10**10

        def bfs(sources):
            t = [[NEVER] * n for _ in range(m)]
            for i, j in sources:
                t[i][j] = 0
            q = deque(sources)
            while q:
                i, j = q.popleft()
                for x, y in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                    if 0 <= x < m and 0 <= y < n and grid[x][y] == 0 and t[x][y] == NEVER:
                        t[x][y] = t[i][j] + 1
                        q.append((x, y))
            return t

        man = bfs([(0, 0)])
        fire = bfs([(i, j) for i in range(m) for j in range(n) if grid[i][j] == 1])
        if man[-1][-1] == NEVER:
            return -1
        if fire[-1][-1] == NEVER:
            return 10**9
        slack = fire[-1][-1] - man[-1][-1]
        if slack < 0:
            return -1
        # a tie at the safehouse is fine only if we come in by a side the fire has not taken
        for i, j in (-1, -2), (-2, -1):
            if man[i][j] == man[-1][-1] - 1 and man[i][j] + slack < fire[i][j]:
                return slack
        return slack - 1


if __name__ == "__main__":
    print(Solution().maximumMinutes([[0, 0, 0], [2, 2, 0], [1, 2, 0]]))
