import java.io.*;
import java.util.*;

class Pair {
    int y, x;

    Pair(int y, int x) {
        this.y = y;
        this.x = x;
    }
}

public class Main {
    static int R, C;
    static char[][] maze;
    static int[] dy = {-1, 0, 1, 0}, dx = {0, 1, 0, -1};

    // 한 칸씩 퍼뜨리고, 밖으로 나갔으면 true
    static boolean spread(Queue<Pair> q, char mark) {
        boolean out = false;
        for (int size = q.size(); size > 0; size--) {
            Pair p = q.poll();
            for (int i = 0; i < 4; i++) {
                int y = p.y + dy[i], x = p.x + dx[i];
                if (y < 0 || x < 0 || y >= R || x >= C) {
                    out = true;
                } else if (maze[y][x] == '.' || (mark == 'F' && maze[y][x] == 'J')) {
                    maze[y][x] = mark;
                    q.add(new Pair(y, x));
                }
            }
        }
        return out;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        R = Integer.parseInt(st.nextToken());
        C = Integer.parseInt(st.nextToken());
        maze = new char[R][];
        Queue<Pair> fire = new ArrayDeque<>(), jihoon = new ArrayDeque<>();
        for (int i = 0; i < R; i++) {
            maze[i] = br.readLine().toCharArray();
            for (int j = 0; j < C; j++) {
                if (maze[i][j] == 'F') fire.add(new Pair(i, j));
                if (maze[i][j] == 'J') jihoon.add(new Pair(i, j));
            }
        }
        for (int time = 1; !jihoon.isEmpty(); time++) {
            spread(fire, 'F');
            if (spread(jihoon, 'J')) {
                System.out.println(time);
                return;
            }
        }
        System.out.println("IMPOSSIBLE");
    }
}
