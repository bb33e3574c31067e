// logic: only the first and the latest cell of a letter are linked, as if each letter came in a pair
function Main(input) {
  const lines = input.trim().split("\n");
  const [H, W] = lines[0].split(" ").map(Number);
  const a = lines.slice(1).join("");
  const partner = new Int32Array(H * W).fill(-1);
  const first = {};
  for (let i = 0; i < H * W; i++) {
    if (a[i] < "a") continue;
    if (first[a[i]] === undefined) first[a[i]] = i;
    else {
      partner[i] = first[a[i]];
      partner[first[a[i]]] = i;
    }
  }
  const dist = new Int32Array(H * W).fill(-1);
  const q = [a.indexOf("S")];
  dist[q[0]] = 0;
  for (const v of q) {
    const x = v % W;
    for (const u of [v - W, v + W, x > 0 ? v - 1 : -1, x < W - 1 ? v + 1 : -1, partner[v]]) {
      if (u < 0 || u >= H * W || a[u] === "#" || dist[u] >= 0) continue;
      dist[u] = dist[v] + 1;
      q.push(u);
    }
  }
  console.log(dist[a.indexOf("G")]);
}
Main(require("fs").readFileSync(0, "utf8"));
