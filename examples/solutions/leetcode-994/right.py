"""Rotting Oranges, as a function for LeetCode."""


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        cells = [(r, c, x) for r, row in enumerate(grid) for c, x in enumerate(row)]
        fresh = {(r, c) for r, c, x in cells if x == 1}
        queue = [(r, c, 0) for r, c, x in cells if x == 2]
        for r, c, minute in queue:
            for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if near in fresh:
                    fresh.remove(near)
                    queue.append((*near, minute + 1))
        return -1 if fresh else queue[-1][2] if queue else 0
