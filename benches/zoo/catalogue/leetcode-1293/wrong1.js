// logic: the visited key leaves out the removals that remain
/**
 * @param {number[][]} grid
 * @param {number} k
 * @return {number}
 */
var shortestPath = function(grid, k) {
    const m = grid.length, n = grid[0].length;
    const seen = new Set(['0,0']);
    const queue = [[0, 0, k, 0]];
    while (queue.length) {
        const [r, c, left, steps] = queue.shift();
        if (r === m - 1 && c === n - 1) return steps;
        for (const [x, y] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
            if (x < 0 || y < 0 || x >= m || y >= n) continue;
            const key = `${x},${y}`;
            if (left - grid[x][y] < 0 || seen.has(key)) continue;
            seen.add(key);
            queue.push([x, y, left - grid[x][y], steps + 1]);
        }
    }
    return -1;
};
