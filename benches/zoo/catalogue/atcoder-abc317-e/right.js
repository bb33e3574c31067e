"use strict";
const [hs, ws, ...rows] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const H = +hs, W = +ws;
const field = rows.join("");
const ng = new Uint8Array(H * W);

const sweep = (from, step, count, person) => {
  let watched = false;
  for (let i = 0, p = from; i < count; i++, p += step) {
    const c = field[p];
    if (c === "." || c === "S" || c === "G") {
      if (watched) ng[p] = 1;
    } else {
      ng[p] = 1;
      watched = c === person;
    }
  }
};
for (let i = 0; i < H; i++) {
  sweep(i * W, 1, W, ">");
  sweep(i * W + W - 1, -1, W, "<");
}
for (let j = 0; j < W; j++) {
  sweep(j, W, H, "v");
  sweep((H - 1) * W + j, -W, H, "^");
}

const dist = new Int32Array(H * W).fill(-1);
const queue = new Int32Array(H * W);
let tail = 0;
const visit = (p, d) => {
  if (ng[p]) return;
  ng[p] = 1;
  dist[p] = d;
  queue[tail++] = p;
};
visit(field.indexOf("S"), 0);
for (let head = 0; head < tail; head++) {
  const p = queue[head], d = dist[p] + 1;
  if (p >= W) visit(p - W, d);
  if (p + W < H * W) visit(p + W, d);
  if (p % W > 0) visit(p - 1, d);
  if (p % W < W - 1) visit(p + 1, d);
}
console.log(String(dist[field.indexOf("G")]));
