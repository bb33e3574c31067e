# logic: visited records how many keys are held, not which ones
class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        cells = {(i, j): ch for i, row in enumerate(grid) for j, ch in enumerate(row) if ch != '#'}
        total = sum(ch.islower() for ch in cells.values())
        start = next(p for p in cells if cells[p] == '@')
        q = deque([(start, frozenset(), 0)])
        seen = {(start, 0)}
        while q:
            (i, j), keys, steps = q.popleft()
            if len(keys) == total:
                return steps
            for p in [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]:
                if p not in cells or (cells[p].isupper() and cells[p].lower() not in keys):
                    continue
                held = keys | {cells[p]} if cells[p].islower() else keys
                if (p, len(held)) not in seen:
                    seen.add((p, len(held)))
                    q.append((p, held, steps + 1))
        return -1
