class Pair {
    int time, row, col;

    Pair(int time, int row, int col) {
        this.time = time;
        this.row = row;
        this.col = col;
    }
}

class Solution {
    public int minimumTime(int[][] grid) {
        if (grid[0][1] > 1 && grid[1][0] > 1) return -1;
        int m = grid.length, n = grid[0].length;
        int[] delRow = {-1, 0, 1, 0}, delCol = {0, 1, 0, -1};
        boolean[][] vis = new boolean[m][n];
        PriorityQueue<Pair> pq = new PriorityQueue<>((a, b) -> a.time - b.time);
        pq.add(new Pair(0, 0, 0));
        vis[0][0] = true;
        while (true) {
            Pair p = pq.remove();
            if (p.row == m - 1 && p.col == n - 1) return p.time;
            for (int k = 0; k < 4; k++) {
                int r = p.row + delRow[k], c = p.col + delCol[k];
                if (r < 0 || c < 0 || r >= m || c >= n || vis[r][c]) continue;
                vis[r][c] = true;
                int t = Math.max(p.time + 1, grid[r][c]);
                if ((t + r + c) % 2 == 1) t++;
                pq.add(new Pair(t, r, c));
            }
        }
    }
}
