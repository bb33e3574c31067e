// logic: only the last exit read is remembered as the goal
const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M] = lines[0].split(' ').map(Number);
const maze = lines.slice(1).map((l) => l.trim().split(''));
let start, end;
maze.forEach((row, i) =>
  row.forEach((v, j) => {
    if (v === '0') start = [i, j];
    if (v === '1') end = [i, j];
  })
);

function solve() {
  const visited = Array.from({ length: N }, () => Array.from({ length: M }, () => Array(64).fill(false)));
  const queue = [[...start, 0, 0]];
  visited[start[0]][start[1]][0] = true;
  let head = 0;
  while (head < queue.length) {
    const [x, y, key, cnt] = queue[head++];
    if (x === end[0] && y === end[1]) return cnt;
    for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const nx = x + dx, ny = y + dy;
      if (nx < 0 || ny < 0 || nx >= N || ny >= M || maze[nx][ny] === '#') continue;
      const k = 'abcdef'.indexOf(maze[nx][ny]);
      const d = 'ABCDEF'.indexOf(maze[nx][ny]);
      if (d >= 0 && !(key & (1 << d))) continue;
      const next = k >= 0 ? key | (1 << k) : key;
      if (visited[nx][ny][next]) continue;
      visited[nx][ny][next] = true;
      queue.push([nx, ny, next, cnt + 1]);
    }
  }
  return -1;
}
console.log(solve());
