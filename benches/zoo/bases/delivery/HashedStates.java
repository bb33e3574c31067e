// Breadth-first search with a hash set of state keys and one flag for each C.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Set;

public class HashedStates {
    static final int[] DR = {0, 1, -1, 0};
    static final int[] DC = {1, 0, 0, -1};

    static class Node {
        int r, c, dir = -1, time;
        boolean first, second;

        Object key() {
            return r + "," + c + "," + dir + first + second;
        }
    }

    static int search(String[] rows, int n, int m) {
        String all = String.join("", rows);
        int firstAt = all.indexOf('C'), secondAt = all.lastIndexOf('C');
        Node start = new Node();
        start.r = all.indexOf('S') / m;
        start.c = all.indexOf('S') % m;
        Set<Object> seen = new HashSet<>();
        ArrayDeque<Node> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            Node cur = queue.poll();
            for (int d = 0; d < 4; d++) {
                Node next = new Node();
                next.r = cur.r + DR[d];
                next.c = cur.c + DC[d];
                if (next.r < 0 || next.c < 0 || next.r >= n || next.c >= m) continue;
                int at = next.r * m + next.c;
                if (d == cur.dir || all.charAt(at) == '#') continue;
                next.dir = d;
                next.time = cur.time + 1;
                next.first = cur.first || at == firstAt;
                next.second = cur.second || at == secondAt;
                if (next.first && next.second) return next.time;
                if (seen.add(next.key())) queue.addLast(next);
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] size = in.readLine().split(" ");
        int n = Integer.parseInt(size[0]), m = Integer.parseInt(size[1]);
        String[] rows = new String[n];
        for (int i = 0; i < n; i++) rows[i] = in.readLine();
        System.out.println(search(rows, n, m));
    }
}
