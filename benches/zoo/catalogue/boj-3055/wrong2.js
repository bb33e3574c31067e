// logic: water and hedgehog enter the queue in reading order, so water listed after S loses ties
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const forest = lines.slice(1).map((l) => l.split(""));
const queue = [];
forest.forEach((row, r) =>
  row.forEach((ch, c) => {
    if (ch === "*" || ch === "S") queue.push({ r, c, ch, time: 0 });
  })
);

const bfs = () => {
  while (queue.length) {
    const { r, c, ch, time } = queue.shift();
    for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      const next = forest[nr] && forest[nr][nc];
      if (next === "D" && ch === "S") return time + 1;
      if (next === ".") {
        forest[nr][nc] = ch;
        queue.push({ r: nr, c: nc, ch, time: time + 1 });
      }
    }
  }
  return "KAKTUS";
};
console.log(bfs());
