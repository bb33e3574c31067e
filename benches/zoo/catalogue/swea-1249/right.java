import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.PriorityQueue;

public class Solution {
	static class Node implements Comparable<Node> {
		int r, c, time;

		Node(int r, int c, int time) {
			this.r = r;
			this.c = c;
			this.time = time;
		}

		@Override
		public int compareTo(Node o) {
			return Integer.compare(time, o.time);
		}
	}

	static int[] dr = { -1, 1, 0, 0 };
	static int[] dc = { 0, 0, -1, 1 };

	public static void main(String[] args) throws Exception {
		// System.setIn(new FileInputStream("res/input_1249.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int T = Integer.parseInt(br.readLine().trim());
		for (int test_case = 1; test_case <= T; test_case++) {
			int N = Integer.parseInt(br.readLine().trim());
			char[][] map = new char[N][];
			for (int i = 0; i < N; i++) map[i] = br.readLine().toCharArray();
			boolean[][] visited = new boolean[N][N];
			PriorityQueue<Node> pq = new PriorityQueue<>();
			Node cur = new Node(0, 0, 0);
			visited[0][0] = true;
			while (cur.r != N - 1 || cur.c != N - 1) {
				for (int d = 0; d < 4; d++) {
					int nr = cur.r + dr[d], nc = cur.c + dc[d];
					if (nr < 0 || nr >= N || nc < 0 || nc >= N || visited[nr][nc]) continue;
					visited[nr][nc] = true;
					pq.offer(new Node(nr, nc, cur.time + map[nr][nc] - '0'));
				}
				cur = pq.poll();
			}
			System.out.println("#" + test_case + " " + cur.time);
		} // end of tc
	}
}
