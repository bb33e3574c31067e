// logic: water is timed through the den, so it floods the cells behind it
import java.io.*;
import java.util.*;

public class Main {
    static int R, C;
    static char[][] map;
    static int[][] wet;
    static final int[] MY = {0, 0, -1, 1};
    static final int[] MX = {-1, 1, 0, 0};

    static boolean open(int y, int x) {
        return y >= 0 && y < R && x >= 0 && x < C && map[y][x] != 'X';
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        R = sc.nextInt();
        C = sc.nextInt();
        map = new char[R][];
        wet = new int[R][C];
        Deque<int[]> water = new ArrayDeque<>(), hog = new ArrayDeque<>();
        for (int y = 0; y < R; y++) {
            map[y] = sc.next().toCharArray();
            Arrays.fill(wet[y], Integer.MAX_VALUE);
            for (int x = 0; x < C; x++) {
                if (map[y][x] == '*') { wet[y][x] = 0; water.add(new int[] {y, x}); }
                else if (map[y][x] == 'S') hog.add(new int[] {y, x, 0});
            }
        }
        while (!water.isEmpty()) {
            int[] p = water.poll();
            for (int i = 0; i < 4; i++) {
                int y = p[0] + MY[i], x = p[1] + MX[i];
                if (open(y, x) && wet[y][x] == Integer.MAX_VALUE) {
                    wet[y][x] = wet[p[0]][p[1]] + 1;
                    water.add(new int[] {y, x});
                }
            }
        }
        while (!hog.isEmpty()) {
            int[] p = hog.poll();
            for (int i = 0; i < 4; i++) {
                int y = p[0] + MY[i], x = p[1] + MX[i];
                if (!open(y, x)) continue;
                if (map[y][x] == 'D') { System.out.println(p[2] + 1); return; }
                if (map[y][x] == '.' && p[2] + 1 < wet[y][x]) {
                    map[y][x] = 'S';
                    hog.add(new int[] {y, x, p[2] + 1});
                }
            }
        }
        System.out.println("KAKTUS");
    }
}
