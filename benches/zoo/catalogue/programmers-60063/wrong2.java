// logic: turns only downwards or to the right, never up or to the left
import java.util.*;

class Solution {
    int n;
    int[][] board;
    Set<List<Integer>> seen = new HashSet<>();
    Queue<int[]> q = new ArrayDeque<>();

    boolean free(int r, int c) {
        return 0 <= r && r < n && 0 <= c && c < n && board[r][c] == 0;
    }

    void offer(int r1, int c1, int r2, int c2, int time) {
        int[] s = {Math.min(r1, r2), Math.min(c1, c2), Math.max(r1, r2), Math.max(c1, c2), time};
        if (seen.add(Arrays.asList(s[0], s[1], s[2], s[3]))) q.offer(s);
    }

    public int solution(int[][] board) {
        this.board = board;
        n = board.length;
        offer(0, 0, 0, 1, 0);
        int[][] dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        while (!q.isEmpty()) {
            int[] s = q.poll();
            if (s[2] == n - 1 && s[3] == n - 1) return s[4];
            for (int[] d : dirs) {
                if (!free(s[0] + d[0], s[1] + d[1]) || !free(s[2] + d[0], s[3] + d[1])) continue;
                offer(s[0] + d[0], s[1] + d[1], s[2] + d[0], s[3] + d[1], s[4] + 1);
                if (s[0] == s[2] ? d[0] == 1 : d[1] == 1) {
                    offer(s[0], s[1], s[0] + d[0], s[1] + d[1], s[4] + 1);
                    offer(s[2], s[3], s[2] + d[0], s[3] + d[1], s[4] + 1);
                }
            }
        }
        return 0;
    }
}
