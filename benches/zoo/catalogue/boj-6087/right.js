const fs = require('fs');
const [size, ...board] = fs.readFileSync(0, 'utf8').trim().split(/\r?\n/);
const [W, H] = size.split(' ').map(Number);

const lasers = [];
board.forEach((row, y) => [...row].forEach((ch, x) => ch === 'C' && lasers.push({ y, x })));
const [from, to] = lasers;

const mirrors = Array.from({ length: H }, () => new Array(W).fill(null));
mirrors[from.y][from.x] = -1;
const queue = [from];
for (const { y, x } of queue) {
  for (const [dy, dx] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    let ny = y + dy;
    let nx = x + dx;
    while (ny >= 0 && ny < H && nx >= 0 && nx < W && board[ny][nx] !== '*') {
      if (mirrors[ny][nx] === null) {
        mirrors[ny][nx] = mirrors[y][x] + 1;
        queue.push({ y: ny, x: nx });
      }
      ny += dy;
      nx += dx;
    }
  }
}
// console.table(mirrors);
console.log(mirrors[to.y][to.x]);
