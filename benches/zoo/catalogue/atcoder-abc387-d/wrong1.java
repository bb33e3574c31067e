// logic: one visited flag per cell, shared by vertical and horizontal arrivals
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    record State(int r, int c, int last, int steps) {}

    public static void main(String[] args) {
        var sc = new Scanner(System.in);
        int h = sc.nextInt();
        int w = sc.nextInt();
        var s = new String[h];
        var seen = new boolean[h][w];
        var queue = new ArrayDeque<State>();
        for (int i = 0; i < h; i++) {
            s[i] = sc.next();
            int j = s[i].indexOf('S');
            if (j >= 0) {
                queue.add(new State(i, j, -1, 0));
                seen[i][j] = true;
            }
        }
        int[][] dirs = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        while (!queue.isEmpty()) {
            var now = queue.poll();
            if (s[now.r].charAt(now.c) == 'G') {
                System.out.println(now.steps);
                return;
            }
            for (int k = 0; k < 4; k++) {
                if (k % 2 == now.last) continue;
                int r = now.r + dirs[k][0], c = now.c + dirs[k][1];
                if (r < 0 || r >= h || c < 0 || c >= w || seen[r][c] || s[r].charAt(c) == '#') continue;
                seen[r][c] = true;
                queue.add(new State(r, c, k % 2, now.steps + 1));
            }
        }
        System.out.println(-1);
    }
}
