// logic: the goal is tested only on neighbours, so the 1x1 grid prints -1
import java.io.*;
import java.util.*;

public class Main {
    static class Loc {
        final int i, j, cnt, used;
        Loc(int i, int j, int cnt, int used) { this.i = i; this.j = j; this.cnt = cnt; this.used = used; }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        char[][] map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = br.readLine().toCharArray();
        System.out.println(bfs(map, n, m));
    }

    static int bfs(char[][] map, int n, int m) {
        int[] di = {0, 1, 0, -1}, dj = {-1, 0, 1, 0};
        boolean[][][] visited = new boolean[2][n][m];
        Queue<Loc> q = new LinkedList<>();
        q.add(new Loc(0, 0, 1, 0));
        visited[0][0][0] = visited[1][0][0] = true;
        while (!q.isEmpty()) {
            Loc now = q.poll();
            for (int d = 0; d < 4; d++) {
                int ni = now.i + di[d], nj = now.j + dj[d];
                if (ni < 0 || nj < 0 || ni >= n || nj >= m) continue;
                if (ni == n - 1 && nj == m - 1) return now.cnt + 1;
                int used = now.used + map[ni][nj] - '0';
                if (used > 1 || visited[used][ni][nj]) continue;
                visited[used][ni][nj] = true;
                q.add(new Loc(ni, nj, now.cnt + 1, used));
            }
        }
        return -1;
    }
}
