// logic: searches from each ripe tomato in turn, and a later one cannot improve on an earlier one's days
const rows = require('fs').readFileSync(0, 'utf8').trim().split('\n').map((s) => s.split(' ').map(Number));
const [M, N] = rows.shift();

function bfs(sy, sx) {
  const q = [[sy, sx]];
  for (let head = 0; head < q.length; head++) {
    const [y, x] = q[head];
    [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]].forEach(([a, b]) => {
      if (a >= 0 && a < N && rows[a][b] === 0) {
        rows[a][b] = rows[y][x] + 1;
        q.push([a, b]);
      }
    });
  }
}

for (let y = 0; y < N; y++) for (let x = 0; x < M; x++) if (rows[y][x] === 1) bfs(y, x);
const all = rows.flat();
console.log(all.includes(0) ? -1 : all.reduce((a, b) => Math.max(a, b)) - 1);
