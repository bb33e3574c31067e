// logic: the key array is shared between states, so one branch's keys open doors for others
import java.io.*;
import java.util.*;

public class Main {
    static class Minsik {
        int r, c, cnt;
        boolean[] keys;
        Minsik(int r, int c, int cnt, boolean[] keys) {
            this.r = r; this.c = c; this.cnt = cnt; this.keys = keys;
        }
    }
    static int[][] deltas = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static int toBit(boolean[] keys) {
        int bit = 0;
        for (int i = 0; i < 6; i++) if (keys[i]) bit |= 1 << i;
        return bit;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken()), M = Integer.parseInt(st.nextToken());
        char[][] map = new char[N][];
        boolean[][][] v = new boolean[64][N][M];
        Queue<Minsik> q = new ArrayDeque<>();
        for (int i = 0; i < N; i++) {
            String s = br.readLine();
            map[i] = s.toCharArray();
            int j = s.indexOf('0');
            if (j >= 0) {
                q.offer(new Minsik(i, j, 0, new boolean[6]));
                v[0][i][j] = true;
            }
        }
        int ans = -1;
        while (!q.isEmpty()) {
            Minsik p = q.poll();
            if (map[p.r][p.c] == '1') { ans = p.cnt; break; }
            for (int[] d : deltas) {
                int nr = p.r + d[0], nc = p.c + d[1];
                if (nr < 0 || nr >= N || nc < 0 || nc >= M || map[nr][nc] == '#') continue;
                char ch = map[nr][nc];
                boolean[] keys = p.keys;
                if (ch >= 'A' && ch <= 'F' && !keys[ch - 'A']) continue;
                if (ch >= 'a' && ch <= 'f') keys[ch - 'a'] = true;
                int bit = toBit(keys);
                if (v[bit][nr][nc]) continue;
                v[bit][nr][nc] = true;
                q.offer(new Minsik(nr, nc, p.cnt + 1, keys));
            }
        }
        System.out.println(ans);
    }
}
