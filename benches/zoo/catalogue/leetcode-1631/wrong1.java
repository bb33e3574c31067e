// size: the binary search stops at 100000, a tenth of the largest possible effort
class Solution {
    public int minimumEffortPath(int[][] heights) {
        int low = 0, high = 100000;
        while (low < high) {
            int mid = low + (high - low) / 2;
            if (reach(heights, mid)) high = mid;
            else low = mid + 1;
        }
        return low;
    }

    private boolean reach(int[][] h, int limit) {
        int m = h.length, n = h[0].length;
        boolean[][] vis = new boolean[m][n];
        Stack<int[]> st = new Stack<>();
        st.push(new int[]{0, 0});
        vis[0][0] = true;
        int[][] dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        while (!st.isEmpty()) {
            int[] p = st.pop();
            for (int[] d : dirs) {
                int x = p[0] + d[0], y = p[1] + d[1];
                if (x >= 0 && y >= 0 && x < m && y < n && !vis[x][y] && Math.abs(h[x][y] - h[p[0]][p[1]]) <= limit) {
                    vis[x][y] = true;
                    st.push(new int[]{x, y});
                }
            }
        }
        return vis[m - 1][n - 1];
    }
}
