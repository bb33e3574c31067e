// logic: returns the number of rounds minus one, which is -1 for a grid with no orange at all
const orangesRotting = (grid) => {
  let rotten = [];
  let fresh = 0;
  grid.forEach((row, i) => row.forEach((v, j) => {
    if (v === 1) fresh += 1;
    if (v === 2) rotten.push([i, j]);
  }));
  let rounds = 0;
  while (rotten.length) {
    rotten = rotten
      .flatMap(([i, j]) => [[i - 1, j], [i + 1, j], [i, j - 1], [i, j + 1]])
      .filter(([i, j]) => grid[i] && grid[i][j] === 1 && (grid[i][j] = 2));
    fresh -= rotten.length;
    rounds += 1;
  }
  return fresh ? -1 : rounds - 1;
};
