# logic: the table of best efforts is a class attribute, so it keeps its values from the call before
class Solution:
    best = defaultdict(lambda: inf)

    def minimumEffortPath(self, heights: List[List[int]]) -> int:
        m, n = len(heights), len(heights[0])
        self.best[0, 0] = 0
        heap = [(0, 0, 0)]
        while heap:
            effort, i, j = heappop(heap)
            if effort > self.best[i, j]:
                continue
            for x, y in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                if m > x >= 0 <= y < n:
                    e = max(effort, abs(heights[x][y] - heights[i][j]))
                    if e < self.best[x, y]:
                        self.best[x, y] = e
                        heappush(heap, (e, x, y))
        return self.best[m - 1, n - 1]
