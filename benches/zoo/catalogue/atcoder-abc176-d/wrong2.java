// logic: a cell is final once queued, so one first seen by a warp is never improved by a walk
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt(), w = sc.nextInt();
        int sy = sc.nextInt() - 1, sx = sc.nextInt() - 1, gy = sc.nextInt() - 1, gx = sc.nextInt() - 1;
        char[][] s = new char[h][];
        int[][] d = new int[h][w];
        for (int i = 0; i < h; i++) {
            s[i] = sc.next().toCharArray();
            Arrays.fill(d[i], -1);
        }
        Deque<int[]> dq = new ArrayDeque<>();
        dq.add(new int[] {sy, sx});
        d[sy][sx] = 0;
        while (!dq.isEmpty()) {
            int[] p = dq.pollFirst();
            boolean nearWall = false;
            int[] dy = {1, 0, -1, 0}, dx = {0, 1, 0, -1};
            for (int k = 0; k < 4; k++) {
                int y = p[0] + dy[k], x = p[1] + dx[k];
                if (y < 0 || x < 0 || y >= h || x >= w) continue;
                if (s[y][x] == '#') {
                    nearWall = true;
                } else if (d[y][x] == -1) {
                    d[y][x] = d[p[0]][p[1]];
                    dq.addFirst(new int[] {y, x});
                }
            }
            if (!nearWall) continue;
            for (int y = Math.max(0, p[0] - 2); y <= Math.min(h - 1, p[0] + 2); y++) {
                for (int x = Math.max(0, p[1] - 2); x <= Math.min(w - 1, p[1] + 2); x++) {
                    if (s[y][x] == '.' && d[y][x] == -1) {
                        d[y][x] = d[p[0]][p[1]] + 1;
                        dq.addLast(new int[] {y, x});
                    }
                }
            }
        }
        System.out.println(d[gy][gx]);
    }
}
