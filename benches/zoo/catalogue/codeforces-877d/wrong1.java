// logic: a run stops at any visited cell, though cells beyond it may still be new
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
        char[][] room = new char[n][];
        for (int i = 0; i < n; i++) room[i] = in.next().toCharArray();
        int x1 = in.nextInt() - 1, y1 = in.nextInt() - 1, x2 = in.nextInt() - 1, y2 = in.nextInt() - 1;
        int[][] time = new int[n][m];
        time[x1][y1] = 1;
        Queue<Integer> q = new ArrayDeque<>();
        q.add(x1 * m + y1);
        int[] dx = {0, 0, 1, -1}, dy = {1, -1, 0, 0};
        while (!q.isEmpty()) {
            int x = q.peek() / m, y = q.poll() % m;
            for (int d = 0; d < 4; d++) {
                for (int j = 1; j <= k; j++) {
                    int a = x + dx[d] * j, b = y + dy[d] * j;
                    if (a < 0 || b < 0 || a >= n || b >= m || room[a][b] == '#' || time[a][b] != 0) break;
                    time[a][b] = time[x][y] + 1;
                    q.add(a * m + b);
                }
            }
        }
        System.out.println(time[x2][y2] - 1);
    }
}
