from collections import deque


# 첫 시도: 효율성 테스트 실패
def solution(maps):
    def dfs(x, y, path):
        if (x, y) == (len(maps) - 1, len(maps[0]) - 1):
            return [len(path)]
        return [d for p in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1))
                if 0 <= p[0] < len(maps) and 0 <= p[1] < len(maps[0]) and maps[p[0]][p[1]] and p not in path
                for d in dfs(*p, path | {p})]
    return min(dfs(0, 0, {(0, 0)}), default=-1)


# BFS
def solution(maps):
    n, m = len(maps), len(maps[0])
    거리 = [[-1] * m for _ in range(n)]
    거리[0][0] = 1
    큐 = deque([(0, 0)])
    while 큐:
        x, y = 큐.popleft()
        for nx, ny in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if 0 <= nx < n and 0 <= ny < m and maps[nx][ny] == 1 and 거리[nx][ny] == -1:
                거리[nx][ny] = 거리[x][y] + 1
                큐.append((nx, ny))
    return 거리[-1][-1]


print(solution([[1, 0, 1, 1, 1], [1, 0, 1, 0, 1], [1, 0, 1, 1, 1], [1, 1, 1, 0, 1], [0, 0, 0, 0, 1]]))
