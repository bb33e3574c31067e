// Right: breadth-first search over (cell, whether a wall has been broken).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

public class Right {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int solve(String[] grid, int n, int m) {
        boolean[][][] seen = new boolean[2][n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        seen[0][0][0] = true;
        queue.add(new int[] {0, 0, 0, 1});
        while (!queue.isEmpty()) {
            int[] state = queue.remove();
            int row = state[0], col = state[1], broken = state[2], cells = state[3];
            if (row == n - 1 && col == m - 1) return cells;
            for (int d = 0; d < 4; d++) {
                int r = row + DR[d], c = col + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= m) continue;
                int after = grid[r].charAt(c) == '1' ? broken + 1 : broken;
                if (after > 1 || seen[after][r][c]) continue;
                seen[after][r][c] = true;
                queue.add(new int[] {r, c, after, cells + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] size = in.readLine().split(" ");
        int n = Integer.parseInt(size[0]), m = Integer.parseInt(size[1]);
        String[] grid = new String[n];
        for (int r = 0; r < n; r++) grid[r] = in.readLine();
        System.out.println(solve(grid, n, m));
    }
}
