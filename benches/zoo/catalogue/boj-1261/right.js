const filePath = process.platform === "linux" ? 0 : "./input.txt";
const input = require("fs").readFileSync(filePath).toString().trim().split("\n");
const [M, N] = input.shift().split(" ").map(Number);
const room = input.map((line) => [...line.trim()].map(Number));

function solution() {
  const seen = room.map((row) => row.map(() => false));
  seen[0][0] = true;
  let now = [[0, 0]];
  for (let broken = 0; ; broken++) {
    const later = [];
    while (now.length) {
      const [y, x] = now.pop();
      if (y === N - 1 && x === M - 1) return broken;
      for (const [ny, nx] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]) {
        if (seen[ny]?.[nx] !== false) continue;
        seen[ny][nx] = true;
        (room[ny][nx] ? later : now).push([ny, nx]);
      }
    }
    now = later;
  }
}

console.log(solution());
