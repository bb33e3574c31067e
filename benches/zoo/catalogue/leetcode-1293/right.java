package leetcode.editor.en;

import java.util.*;

public class ShortestPathInAGridWithObstaclesElimination {
    public static void main(String[] args) {
        Solution solution = new ShortestPathInAGridWithObstaclesElimination().new Solution();
        System.out.println(solution.shortestPath(new int[][]{{0, 1, 1}, {1, 1, 1}, {1, 0, 0}}, 1));
    }

//leetcode submit region begin(Prohibit modification and deletion)
class Solution {
    public int shortestPath(int[][] grid, int k) {
        int m = grid.length, n = grid[0].length;
        if (k >= m + n - 3) return m + n - 2;
        boolean[][][] seen = new boolean[m][n][k + 1];
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[]{0, 0, k, 0});
        int[] dirs = {0, 1, 0, -1, 0};
        while (!queue.isEmpty()) {
            int[] s = queue.poll();
            if (s[0] == m - 1 && s[1] == n - 1) return s[3];
            for (int d = 0; d < 4; d++) {
                int i = s[0] + dirs[d], j = s[1] + dirs[d + 1];
                if (i < 0 || j < 0 || i == m || j == n) continue;
                int left = s[2] - grid[i][j];
                if (left < 0 || seen[i][j][left]) continue;
                seen[i][j][left] = true;
                queue.add(new int[]{i, j, left, s[3] + 1});
            }
        }
        return -1;
    }
}
//leetcode submit region end(Prohibit modification and deletion)

}
