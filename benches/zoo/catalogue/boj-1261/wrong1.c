/* logic: a table filled from the top and the left, so the walk never goes up or left */
#include <stdio.h>
#define MIN(a, b) ((a) < (b) ? (a) : (b))

int dp[101][101];

int main() {
    int m, n, wall;
    scanf("%d %d", &m, &n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            scanf("%1d", &wall);
            if (i == 0 && j == 0) dp[i][j] = 0;
            else if (i == 0) dp[i][j] = dp[i][j - 1] + wall;
            else if (j == 0) dp[i][j] = dp[i - 1][j] + wall;
            else dp[i][j] = MIN(dp[i - 1][j], dp[i][j - 1]) + wall;
        }
    }
    printf("%d\n", dp[n - 1][m - 1]);
    return 0;
}
