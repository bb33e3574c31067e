// Right: breadth-first search over (cell, last heading, set of delivered Cs).
const STEPS = [[-1, 0], [0, -1], [1, 0], [0, 1]];

/**
 * @param {string[]} grid
 * @param {number} n
 * @param {number} m
 */
function solve(grid, n, m) {
  const cells = grid.join("");
  const start = cells.indexOf("S");
  const firstC = cells.indexOf("C");
  const seen = new Uint8Array(n * m * 16);
  const queue = [[Math.floor(start / m), start % m, -1, 0, 0]];
  for (const [row, col, heading, delivered, moves] of queue) {
    if (delivered === 3) return moves;
    for (const [d, [dr, dc]] of STEPS.entries()) {
      const r = row + dr;
      const c = col + dc;
      if (d === heading || r < 0 || r >= n || c < 0 || c >= m || grid[r][c] === "#") continue;
      const cell = r * m + c;
      const after = grid[r][c] === "C" ? delivered | (cell === firstC ? 1 : 2) : delivered;
      const key = (cell * 4 + d) * 4 + after;
      if (seen[key]) continue;
      seen[key] = 1;
      queue.push([r, c, d, after, moves + 1]);
    }
  }
  return -1;
}

const [n, m, ...grid] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
console.log(String(solve(grid, Number(n), Number(m))));
