/*
 * @lc app=leetcode id=1631 lang=javascript
 *
 * [1631] Path With Minimum Effort
 */

// @lc code=start
/**
 * @param {number[][]} heights
 * @return {number}
 */
var minimumEffortPath = function (heights) {
  const m = heights.length, n = heights[0].length;
  const canReach = (limit) => {
    const seen = new Uint8Array(m * n);
    const stack = [[0, 0]];
    seen[0] = 1;
    while (stack.length) {
      const [r, c] = stack.pop();
      for (const [y, x] of [[r - 1, c], [r, c - 1], [r + 1, c], [r, c + 1]]) {
        if (y < 0 || x < 0 || y >= m || x >= n || seen[y * n + x]) continue;
        if (Math.abs(heights[y][x] - heights[r][c]) > limit) continue;
        seen[y * n + x] = 1;
        stack.push([y, x]);
      }
    }
    return seen[m * n - 1] === 1;
  };
  let lo = 0, hi = 1e6;
  while (lo < hi) {
    const mid = (lo + hi) >> 1;
    if (canReach(mid)) hi = mid;
    else lo = mid + 1;
  }
  return lo;
};
// @lc code=end

console.log(minimumEffortPath([[1, 2, 2], [3, 8, 2], [5, 3, 5]])); // 2
