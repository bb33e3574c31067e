// speed: closes a cell only when it is taken from the queue, so open maps queue it exponentially often
function solution(maps) {
    const goalY = maps.length - 1;
    const goalX = maps[0].length - 1;
    const queue = [[0, 0, 1]];
    while (queue.length) {
        const [y, x, move] = queue.shift();
        if (y === goalY && x === goalX) return move;
        maps[y][x] = 0;
        if (y < goalY && maps[y + 1][x]) queue.push([y + 1, x, move + 1]);
        if (x < goalX && maps[y][x + 1]) queue.push([y, x + 1, move + 1]);
        if (y > 0 && maps[y - 1][x]) queue.push([y - 1, x, move + 1]);
        if (x > 0 && maps[y][x - 1]) queue.push([y, x - 1, move + 1]);
    }
    return -1;
}
