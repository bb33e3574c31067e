// logic: visited ignores how many jumps are left, so an early wasteful arrival shuts out a thrifty one
const [K, W, H, ...cells] = require('fs').readFileSync(0, 'utf-8').trim().split(/\s+/).map(Number);
const walk = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const horse = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]];
const visited = Array.from({ length: H }, () => Array(W).fill(false));
const queue = [[0, 0, K, 0]];
visited[0][0] = true;
let answer = -1;
let idx = 0;
while (idx < queue.length) {
  const [y, x, k, count] = queue[idx++];
  if (y === H - 1 && x === W - 1) {
    answer = count;
    break;
  }
  const push = (left) => ([dy, dx]) => {
    const ny = y + dy, nx = x + dx;
    if (ny < 0 || nx < 0 || ny >= H || nx >= W || cells[ny * W + nx] || visited[ny][nx]) return;
    visited[ny][nx] = true;
    queue.push([ny, nx, left, count + 1]);
  };
  walk.forEach(push(k));
  if (k > 0) horse.forEach(push(k - 1));
}
console.log(answer);
