// logic: visited is indexed by the number of targets done, so the two one-target states block each other
import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int x, y, dir, time;
        boolean c1, c2;
        Node(int x, int y, int dir, int time, boolean c1, boolean c2) {
            this.x = x; this.y = y; this.dir = dir; this.time = time; this.c1 = c1; this.c2 = c2;
        }
    }
    static int[] dx = {-1, 0, 1, 0}, dy = {0, -1, 0, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] nm = br.readLine().split(" ");
        int N = Integer.parseInt(nm[0]), M = Integer.parseInt(nm[1]);
        char[][] map = new char[N][];
        Queue<Node> queue = new LinkedList<>();
        boolean first = true;
        for (int i = 0; i < N; i++) {
            map[i] = br.readLine().toCharArray();
            for (int j = 0; j < M; j++) {
                if (map[i][j] == 'S') queue.offer(new Node(i, j, -1, 0, false, false));
                if (map[i][j] == 'C' && first) { map[i][j] = 'D'; first = false; }
            }
        }
        boolean[][][][] visited = new boolean[3][4][N][M];
        while (!queue.isEmpty()) {
            Node cur = queue.poll();
            if (cur.c1 && cur.c2) { System.out.println(cur.time); return; }
            for (int d = 0; d < 4; d++) {
                int nx = cur.x + dx[d], ny = cur.y + dy[d];
                if (d == cur.dir || nx < 0 || ny < 0 || nx >= N || ny >= M || map[nx][ny] == '#') continue;
                boolean c1 = cur.c1 || map[nx][ny] == 'C';
                boolean c2 = cur.c2 || map[nx][ny] == 'D';
                int count = (c1 ? 1 : 0) + (c2 ? 1 : 0);
                if (visited[count][d][nx][ny]) continue;
                visited[count][d][nx][ny] = true;
                queue.offer(new Node(nx, ny, d, cur.time + 1, c1, c2));
            }
        }
        System.out.println(-1);
    }
}
