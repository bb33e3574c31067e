#
# @lc app=leetcode id=1091 lang=python3
#
# [1091] Shortest Path in Binary Matrix
#

# @lc code=start
class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0]:
            return -1
        grid[0][0] = 1
        q = deque([(0, 0, 1)])
        while q:
            r, c, length = q.popleft()
            if r == c == n - 1:
                return length
            for i, j in product(range(r - 1, r + 2), range(c - 1, c + 2)):
                if 0 <= i < n and 0 <= j < n and not grid[i][j]:
                    grid[i][j] = 1
                    q.append((i, j, length + 1))
        return -1
# @lc code=end


print(Solution().shortestPathBinaryMatrix([[0, 1], [1, 0]]))
print(Solution().shortestPathBinaryMatrix([[0, 0, 0], [1, 1, 0], [1, 1, 0]]))
