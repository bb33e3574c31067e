// logic: the entrance is not marked as visited, so stepping back onto it counts as an exit
var nearestExit = function (maze, entrance) {
    const rows = maze.length;
    const cols = maze[0].length;
    let level = [entrance];
    let steps = 0;
    while (level.length > 0) {
        steps++;
        const next = [];
        for (const [r, c] of level) {
            for (const [dr, dc] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
                const nr = r + dr, nc = c + dc;
                if (maze[nr]?.[nc] !== '.') continue;
                if (nr === 0 || nc === 0 || nr === rows - 1 || nc === cols - 1) return steps;
                maze[nr][nc] = '+';
                next.push([nr, nc]);
            }
        }
        level = next;
    }
    return -1;
};
