// logic: visited only tells "broke some wall" from "broke none", as in the one-wall puzzle
import java.io.*;
import java.util.*;

public class Main {
    static class Point {
        int x, y, broken, dist;

        Point(int x, int y, int broken, int dist) {
            this.x = x;
            this.y = y;
            this.broken = broken;
            this.dist = dist;
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[] in = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        int n = in[0], m = in[1], k = in[2];
        char[][] map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = br.readLine().toCharArray();
        boolean[][][] visited = new boolean[2][n][m];
        int[] dx = {0, 1, 0, -1}, dy = {1, 0, -1, 0};
        Queue<Point> q = new ArrayDeque<>();
        q.add(new Point(0, 0, 0, 1));
        visited[0][0][0] = true;
        while (!q.isEmpty()) {
            Point p = q.poll();
            if (p.x == n - 1 && p.y == m - 1) {
                System.out.println(p.dist);
                return;
            }
            for (int i = 0; i < 4; i++) {
                int x = p.x + dx[i], y = p.y + dy[i];
                if (x < 0 || y < 0 || x >= n || y >= m) continue;
                int b = p.broken + (map[x][y] - '0');
                if (b > k || visited[b > 0 ? 1 : 0][x][y]) continue;
                visited[b > 0 ? 1 : 0][x][y] = true;
                q.add(new Point(x, y, b, p.dist + 1));
            }
        }
        System.out.println(-1);
    }
}
