// logic: a cheaper cost is written to a visited cell but the cell is not queued again
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.awt.Point;
import java.util.LinkedList;
import java.util.Queue;

public class Main {
    static int[] dx = {1, 0, -1, 0};
    static int[] dy = {0, 1, 0, -1};

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] in = br.readLine().split(" ");
        int m = Integer.parseInt(in[0]);
        int n = Integer.parseInt(in[1]);
        int[][] map = new int[n][m];
        for (int i = 0; i < n; i++) {
            String line = br.readLine();
            for (int j = 0; j < m; j++) map[i][j] = line.charAt(j) - '0';
        }
        int[][] crash = new int[n][m];
        boolean[][] visited = new boolean[n][m];
        Queue<Point> q = new LinkedList<>();
        q.add(new Point(0, 0));
        visited[0][0] = true;
        while (!q.isEmpty()) {
            Point p = q.remove();
            for (int i = 0; i < 4; i++) {
                int x = p.x + dx[i], y = p.y + dy[i];
                if (x < 0 || y < 0 || x >= m || y >= n) continue;
                int next = crash[p.y][p.x] + map[y][x];
                if (visited[y][x]) {
                    crash[y][x] = Math.min(crash[y][x], next);
                } else {
                    visited[y][x] = true;
                    crash[y][x] = next;
                    q.add(new Point(x, y));
                }
            }
        }
        System.out.println(crash[n - 1][m - 1]);
    }
}
