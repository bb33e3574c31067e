// Right: breadth-first search over (cell, last heading, set of delivered Cs).
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Right {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int solve(char[][] grid, int n, int m) {
        Queue<int[]> queue = new ArrayDeque<>();
        int[][] bit = new int[n][m];
        int nextBit = 1;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (grid[r][c] == 'S') queue.add(new int[] {r, c, -1, 0, 0});
                if (grid[r][c] == 'C') bit[r][c] = nextBit++;
            }
        }
        boolean[][][][] seen = new boolean[n][m][4][4];
        while (!queue.isEmpty()) {
            int[] state = queue.remove();
            int heading = state[2], delivered = state[3], moves = state[4];
            if (delivered == 3) return moves;
            for (int d = 0; d < 4; d++) {
                int r = state[0] + DR[d], c = state[1] + DC[d];
                if (d == heading || r < 0 || r >= n || c < 0 || c >= m) continue;
                if (grid[r][c] == '#') continue;
                int after = delivered | bit[r][c];
                if (seen[r][c][d][after]) continue;
                seen[r][c][d][after] = true;
                queue.add(new int[] {r, c, d, after, moves + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] grid = new char[n][];
        for (int r = 0; r < n; r++) grid[r] = in.next().toCharArray();
        System.out.println(solve(grid, n, m));
    }
}
