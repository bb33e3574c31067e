// logic: never checks that the first cell is open
class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        if (grid[n - 1][n - 1] == 1) return -1;
        Queue<Pair<Integer, Integer>> queue = new LinkedList<>();
        queue.offer(new Pair<>(0, 0));
        grid[0][0] = 1;
        while (!queue.isEmpty()) {
            Pair<Integer, Integer> cell = queue.poll();
            int row = cell.getKey(), col = cell.getValue();
            if (row == n - 1 && col == n - 1) return grid[row][col];
            for (int r = row - 1; r <= row + 1; r++) {
                for (int c = col - 1; c <= col + 1; c++) {
                    if (r >= 0 && c >= 0 && r < n && c < n && grid[r][c] == 0) {
                        grid[r][c] = grid[row][col] + 1;
                        queue.offer(new Pair<>(r, c));
                    }
                }
            }
        }
        return -1;
    }
}
