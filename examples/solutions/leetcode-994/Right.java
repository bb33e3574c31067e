import java.util.ArrayDeque;
import java.util.Queue;

/** Rotting Oranges, as a function for LeetCode. */
class Solution {
    public int orangesRotting(int[][] grid) {
        int rows = grid.length, cols = grid[0].length, fresh = 0, minutes = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                fresh += grid[r][c] == 1 ? 1 : 0;
                if (grid[r][c] == 2) queue.add(new int[] {r, c, 0});
            }
        }
        int[] steps = {0, 1, 0, -1, 0};
        while (!queue.isEmpty()) {
            int[] orange = queue.remove();
            minutes = orange[2];
            for (int side = 0; side < 4; side++) {
                int r = orange[0] + steps[side], c = orange[1] + steps[side + 1];
                if (r < 0 || c < 0 || r >= rows || c >= cols || grid[r][c] != 1) continue;
                grid[r][c] = 2;
                fresh--;
                queue.add(new int[] {r, c, minutes + 1});
            }
        }
        return fresh > 0 ? -1 : minutes;
    }
}
