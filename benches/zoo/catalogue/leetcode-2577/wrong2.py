# speed: plays every second on the set of all cells that can be occupied
class Solution:
    def minimumTime(self, grid: List[List[int]]) -> int:
        R, C = len(grid), len(grid[0])
        here = {(0, 0)}
        for t in count():
            if not here:
                return -1
            if (R - 1, C - 1) in here:
                return t
            here = {
                (y, x)
                for r, c in here
                for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
                if 0 <= y < R and 0 <= x < C and grid[y][x] <= t + 1
            }
