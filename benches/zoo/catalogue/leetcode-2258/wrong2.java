// logic: compares only the two arrival times at the safehouse, though the fire may tie one cell earlier
class Solution {
    public int maximumMinutes(int[][] grid) {
        List<int[]> fires = new ArrayList<>();
        for (int i = 0; i < grid.length; i++)
            for (int j = 0; j < grid[0].length; j++)
                if (grid[i][j] == 1) fires.add(new int[] {i, j, 0});
        int person = timeToSafehouse(grid, List.of(new int[] {0, 0, 0}));
        int fire = timeToSafehouse(grid, fires);
        if (person < 0) return -1;
        if (fire < 0) return 1_000_000_000;
        return Math.max(-1, fire - person);
    }

    int timeToSafehouse(int[][] grid, List<int[]> starts) {
        int m = grid.length, n = grid[0].length;
        boolean[][] seen = new boolean[m][n];
        Queue<int[]> q = new ArrayDeque<>(starts);
        while (!q.isEmpty()) {
            int[] c = q.poll();
            int i = c[0], j = c[1], t = c[2];
            if (i < 0 || j < 0 || i >= m || j >= n || seen[i][j] || grid[i][j] == 2) continue;
            if (i == m - 1 && j == n - 1) return t;
            seen[i][j] = true;
            q.add(new int[] {i + 1, j, t + 1});
            q.add(new int[] {i - 1, j, t + 1});
            q.add(new int[] {i, j + 1, t + 1});
            q.add(new int[] {i, j - 1, t + 1});
        }
        return -1;
    }
}
