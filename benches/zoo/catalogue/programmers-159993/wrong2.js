// logic: only the first leg is checked for -1; a failed second leg is just added to it
function solution(maps) {
    const width = maps[0].length + 1;
    const flat = maps.join('X');
    const search = (a, b) => {
        const dist = new Map([[flat.indexOf(a), 0]]);
        for (const [pos, d] of dist) {
            if (flat[pos] === b) return d;
            for (const next of [pos - 1, pos + 1, pos - width, pos + width]) {
                if (flat[next] && flat[next] !== 'X' && !dist.has(next)) dist.set(next, d + 1);
            }
        }
        return -1;
    };
    var answer = search('S', 'L');
    if (answer === -1) return -1;
    answer += search('L', 'E');
    return answer;
}
