function solution(board) {
    const n = board.length;
    const m = board[0].length;
    const sy = board.findIndex((row) => row.includes("R"));
    const queue = [[sy, board[sy].indexOf("R"), 0]];
    const visited = board.map(() => Array(m).fill(false));
    const canGo = (y, x) => y >= 0 && y < n && x >= 0 && x < m && board[y][x] !== "D";

    while (queue.length) {
        const [y, x, cnt] = queue.shift();
        if (board[y][x] === "G") return cnt;
        for (const [dy, dx] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
            let [ny, nx] = [y, x];
            // 벽이나 장애물까지 미끄러진다
            while (canGo(ny + dy, nx + dx)) {
                ny += dy;
                nx += dx;
            }
            if (visited[ny][nx]) continue;
            visited[ny][nx] = true;
            queue.push([ny, nx, cnt + 1]);
        }
    }
    return -1;
}

console.log(solution(["...D..R", ".D.G...", "....D.D", "D....D.", "..D...."])); // 7
console.log(solution([".D.R", "....", ".G..", "...D"])); // -1
