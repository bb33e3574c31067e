# logic: a table filled from above and from the left never walks up or left
import sys
input = sys.stdin.readline

M, N = map(int, input().split())
maze = [[int(ch) for ch in input().strip()] for _ in range(N)]
dp = [[0] * M for _ in range(N)]
for j in range(1, M):
    dp[0][j] = dp[0][j - 1] + maze[0][j]
for i in range(1, N):
    dp[i][0] = dp[i - 1][0] + maze[i][0]
    for j in range(1, M):
        dp[i][j] = min(dp[i - 1][j], dp[i][j - 1]) + maze[i][j]
print(dp[-1][-1])
