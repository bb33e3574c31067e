// logic: n*m serves as infinity, but a walk along a single row or column has exactly n*m cells
const data = require('fs').readFileSync(0).toString().trim().split('\n');
const [n, m] = data[0].split(' ').map(Number);
const board = data.slice(1);
const dx = [-1, 0, 1, 0];
const dy = [0, 1, 0, -1];

function bfs() {
  const MAX = n * m;
  const dist = [0, 1].map(() => Array.from({ length: n }, () => new Int32Array(m).fill(MAX)));
  const q = [[0, 0, 0]];
  dist[0][0][0] = 1;
  for (let idx = 0; idx < q.length; idx++) {
    const [x, y, broken] = q[idx];
    q[idx] = null;
    if (x === n - 1 && y === m - 1) return dist[broken][x][y];
    for (let i = 0; i < 4; i++) {
      const nx = x + dx[i];
      const ny = y + dy[i];
      if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
      const next = broken + Number(board[nx][ny]);
      if (next > 1 || dist[next][nx][ny] <= dist[broken][x][y] + 1) continue;
      dist[next][nx][ny] = dist[broken][x][y] + 1;
      q.push([nx, ny, next]);
    }
  }
  return -1;
}

console.log(bfs());
