// A search that breaks nothing lists the walls it meets; a second search starts from each
// of them at the time it was met.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

public class TwoPasses {
    static final int[] DR = {0, 0, 1, -1};
    static final int[] DC = {-1, 1, 0, 0};

    // Both queues hold {row, column, cells walked} in order of cells walked.
    static int spread(char[][] map, ArrayDeque<int[]> seeds, ArrayDeque<int[]> walls) {
        int n = map.length, m = map[0].length;
        boolean[][] seen = new boolean[n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        while (!queue.isEmpty() || !seeds.isEmpty()) {
            boolean seedFirst = queue.isEmpty() || !seeds.isEmpty() && seeds.peek()[2] <= queue.peek()[2];
            int[] cur = seedFirst ? seeds.poll() : queue.poll();
            if (cur[0] == n - 1 && cur[1] == m - 1) return cur[2];
            for (int d = 0; d < 4; d++) {
                int r = cur[0] + DR[d], c = cur[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= m || seen[r][c]) continue;
                seen[r][c] = true;
                (map[r][c] == '0' ? queue : walls).add(new int[] {r, c, cur[2] + 1});
            }
        }
        return Integer.MAX_VALUE;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String header = in.readLine();
        char[][] map = new char[Integer.parseInt(header.split(" ")[0])][];
        for (int i = 0; i < map.length; i++) map[i] = in.readLine().toCharArray();
        ArrayDeque<int[]> start = new ArrayDeque<>(), met = new ArrayDeque<>();
        start.add(new int[] {0, 0, 1});
        int intact = spread(map, start, met);
        int broken = spread(map, met, new ArrayDeque<>());
        int best = Math.min(intact, broken);
        System.out.println(best == Integer.MAX_VALUE ? -1 : best);
    }
}
