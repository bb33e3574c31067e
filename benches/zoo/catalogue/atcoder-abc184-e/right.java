import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        int h = Integer.parseInt(st.nextToken());
        int w = Integer.parseInt(st.nextToken()) + 2;
        int size = (h + 2) * w;
        byte[] a = new byte[size];
        Arrays.fill(a, (byte) '#');
        // teleporters of one letter form a linked list
        int[] head = new int[128];
        int[] link = new int[size];
        for (int i = 1; i <= h; i++) {
            String line = in.readLine();
            for (int j = 1; j <= w - 2; j++) {
                int v = i * w + j;
                a[v] = (byte) line.charAt(j - 1);
                link[v] = head[a[v]];
                head[a[v]] = v;
            }
        }
        int[] dist = new int[size];
        Arrays.fill(dist, -1);
        int[] que = new int[size];
        int tail = 0;
        que[tail++] = head['S'];
        dist[head['S']] = 0;
        int[] step = {1, -1, w, -w};
        for (int i = 0; i < tail; i++) {
            int v = que[i];
            for (int s : step) {
                if (a[v + s] != '#' && dist[v + s] < 0) {
                    dist[v + s] = dist[v] + 1;
                    que[tail++] = v + s;
                }
            }
            if (a[v] >= 'a') {
                for (int u = head[a[v]]; u != 0; u = link[u]) {
                    if (dist[u] < 0) {
                        dist[u] = dist[v] + 1;
                        que[tail++] = u;
                    }
                }
                head[a[v]] = 0;
            }
        }
        System.out.println(dist[head['G']]);
    }
}
