// logic: takes cells with pop(), so the search is depth first and the first walk found may be long
let input = require('fs').readFileSync(0).toString().trim().split('\n');
let [n, m] = input[0].split(' ').map(Number);
let map = input.slice(1).map(v => v.split('').map(Number));
let dist = map.map(v => v.map(() => 0));
let dx = [-1, 0, 1, 0];
let dy = [0, -1, 0, 1];
let queue = [[0, 0]];
dist[0][0] = 1;
while (queue.length > 0) {
    let [x, y] = queue.pop();
    for (let i = 0; i < 4; i++) {
        let nx = x + dx[i];
        let ny = y + dy[i];
        if (nx >= 0 && ny >= 0 && nx < n && ny < m && map[nx][ny] == 1 && dist[nx][ny] == 0) {
            dist[nx][ny] = dist[x][y] + 1;
            queue.push([nx, ny]);
        }
    }
}
console.log(dist[n - 1][m - 1]);
