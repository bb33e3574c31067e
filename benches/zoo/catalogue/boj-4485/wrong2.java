// logic: dynamic programming that moves only right and down
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        StringBuilder sb = new StringBuilder();
        int n, problem = 1;
        while ((n = sc.nextInt()) != 0) {
            int[][] dp = new int[n][n];
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    int up = i > 0 ? dp[i - 1][j] : Integer.MAX_VALUE;
                    int left = j > 0 ? dp[i][j - 1] : Integer.MAX_VALUE;
                    dp[i][j] = sc.nextInt() + (i + j == 0 ? 0 : Math.min(up, left));
                }
            }
            sb.append("Problem ").append(problem++).append(": ").append(dp[n - 1][n - 1]).append('\n');
        }
        System.out.print(sb);
    }
}
