// logic: the last-minute marker starts at 0, so the first flood step is skipped and water runs a minute late
const input = require('fs').readFileSync(0, 'utf-8').trim().split(/\s+/);
const R = Number(input.shift());
const C = Number(input.shift());
const map = input.map((row) => [...row]);
const DIR = [[0, -1], [0, 1], [-1, 0], [1, 0]];

const spread = () => {
  const next = [];
  for (let i = 0; i < R; i++) {
    for (let j = 0; j < C; j++) {
      if (map[i][j] !== '*') continue;
      for (const [a, b] of DIR) {
        if (map[i + a]?.[j + b] === '.') next.push([i + a, j + b]);
      }
    }
  }
  next.forEach(([i, j]) => (map[i][j] = '*'));
};

const bfs = () => {
  const sr = map.findIndex((row) => row.includes('S'));
  const queue = [[sr, map[sr].indexOf('S'), 0]];
  let last = 0;
  while (queue.length > 0) {
    const [r, c, time] = queue.shift();
    if (time > last) {
      spread();
      last = time;
    }
    for (const [a, b] of DIR) {
      const cell = map[r + a]?.[c + b];
      if (cell === 'D') return time + 1;
      if (cell === '.') {
        map[r + a][c + b] = 'S';
        queue.push([r + a, c + b, time + 1]);
      }
    }
  }
  return 'KAKTUS';
};

console.log(String(bfs()));
