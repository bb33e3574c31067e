// logic: the count of fresh oranges is static and never reset, so an unsolvable call spoils the next
class Solution {
    static int fresh = 0;
    static final int[][] DIRS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public int orangesRotting(int[][] grid) {
        Queue<int[]> q = new LinkedList<>();
        for (int i = 0; i < grid.length; i++) {
            for (int j = 0; j < grid[i].length; j++) {
                if (grid[i][j] == 2) q.add(new int[]{i, j, 0});
                else if (grid[i][j] == 1) fresh++;
            }
        }
        int time = 0;
        while (!q.isEmpty()) {
            int[] o = q.poll();
            time = o[2];
            for (int[] d : DIRS) {
                int x = o[0] + d[0], y = o[1] + d[1];
                if (x < 0 || y < 0 || x >= grid.length || y >= grid[0].length || grid[x][y] != 1) continue;
                grid[x][y] = 2;
                fresh--;
                q.add(new int[]{x, y, time + 1});
            }
        }
        return fresh == 0 ? time : -1;
    }
}
