// logic: the player is queued ahead of the monsters, so a tie for a cell goes to the player
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader r = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer t = new StringTokenizer(r.readLine());
        int n = Integer.parseInt(t.nextToken()), m = Integer.parseInt(t.nextToken());
        char[][] g = new char[n][];
        Deque<int[]> q = new ArrayDeque<>();
        for (int i = 0; i < n; i++) {
            g[i] = r.readLine().toCharArray();
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'A') q.addFirst(new int[] {i, j});
                if (g[i][j] == 'M') q.addLast(new int[] {i, j});
            }
        }
        String names = "UDLR";
        int[] di = {-1, 1, 0, 0}, dj = {0, 0, -1, 1};
        while (!q.isEmpty()) {
            int i = q.peek()[0], j = q.poll()[1];
            if (g[i][j] != 'M' && (i == 0 || j == 0 || i == n - 1 || j == m - 1)) {
                StringBuilder path = new StringBuilder();
                while (g[i][j] != 'A') {
                    int k = names.indexOf(g[i][j]);
                    path.append(g[i][j]);
                    i -= di[k];
                    j -= dj[k];
                }
                System.out.println("YES\n" + path.length() + "\n" + path.reverse());
                return;
            }
            for (int k = 0; k < 4; k++) {
                int a = i + di[k], b = j + dj[k];
                if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] != '.') continue;
                g[a][b] = g[i][j] == 'M' ? 'M' : names.charAt(k);
                q.add(new int[] {a, b});
            }
        }
        System.out.println("NO");
    }
}
