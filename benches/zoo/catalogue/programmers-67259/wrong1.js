// logic: one cost per cell, so a slightly dearer arrival that faces the right way is discarded
function solution(board) {
  const N = board.length;
  const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const costs = board.map((row) => row.map(() => Infinity));
  costs[0][0] = 0;
  const queue = [{ x: 0, y: 0, dir: -1, cost: 0 }];
  while (queue.length) {
    const { x, y, dir, cost } = queue.shift();
    dirs.forEach(([dx, dy], i) => {
      const nx = x + dx, ny = y + dy;
      if (nx < 0 || ny < 0 || nx >= N || ny >= N || board[nx][ny] === 1) return;
      const next = cost + (dir === -1 || dir === i ? 100 : 600);
      if (next <= costs[nx][ny]) {
        costs[nx][ny] = next;
        queue.push({ x: nx, y: ny, dir: i, cost: next });
      }
    });
  }
  return costs[N - 1][N - 1];
}
