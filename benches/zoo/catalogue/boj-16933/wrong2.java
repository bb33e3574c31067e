// logic: standing still is treated as a move onto the same cell, so it is refused inside a broken wall
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] first = reader.readLine().split(" ");
        int n = Integer.parseInt(first[0]), m = Integer.parseInt(first[1]), k = Integer.parseInt(first[2]);
        String[] board = new String[n];
        for (int i = 0; i < n; i++) board[i] = reader.readLine();

        int[][] moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {0, 0}};
        boolean[][][][] seen = new boolean[2][k + 1][n][m];
        ArrayDeque<int[]> deque = new ArrayDeque<>();
        deque.add(new int[]{0, 0, 0, 1});
        int result = -1;
        while (!deque.isEmpty()) {
            int[] now = deque.remove();
            if (now[0] == n - 1 && now[1] == m - 1) {
                result = now[3];
                break;
            }
            int day = now[3] % 2;
            for (int[] move : moves) {
                int y = now[0] + move[0], x = now[1] + move[1], used = now[2];
                if (y < 0 || y >= n || x < 0 || x >= m) continue;
                if (board[y].charAt(x) == '1' && (day == 0 || ++used > k)) continue;
                if (seen[day][used][y][x]) continue;
                seen[day][used][y][x] = true;
                deque.add(new int[]{y, x, used, now[3] + 1});
            }
        }
        System.out.println(result);
    }
}
