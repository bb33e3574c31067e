import java.io.*;
import java.util.*;

/**
 * BOJ 1600 말이 되고픈 원숭이
 * BFS, visited[말 이동 횟수][행][열]
 */
public class Main {
	static final int[] DR = { -1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2 };
	static final int[] DC = { 0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1 };
	static StreamTokenizer st;

	static class Monkey {
		final int r, c, k, moves;

		Monkey(int r, int c, int k, int moves) {
			this.r = r;
			this.c = c;
			this.k = k;
			this.moves = moves;
		}
	}

	static int nextInt() throws IOException {
		st.nextToken();
		return (int) st.nval;
	}

	public static void main(String[] args) throws IOException {
		// System.setIn(new FileInputStream("res/input.txt"));
		st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
		int K = nextInt(), W = nextInt(), H = nextInt();
		int[][] map = new int[H][W];
		for (int[] row : map)
			for (int c = 0; c < W; c++)
				row[c] = nextInt();
		System.out.println(bfs(map, K, H, W));
	}

	static int bfs(int[][] map, int K, int H, int W) {
		boolean[][][] visited = new boolean[K + 1][H][W];
		Queue<Monkey> queue = new ArrayDeque<>();
		queue.offer(new Monkey(0, 0, 0, 0));
		while (!queue.isEmpty()) {
			Monkey m = queue.poll();
			if (m.r == H - 1 && m.c == W - 1) return m.moves;
			for (int d = 0; d < (m.k < K ? 12 : 4); d++) {
				int r = m.r + DR[d], c = m.c + DC[d], k = d < 4 ? m.k : m.k + 1;
				if (r < 0 || r >= H || c < 0 || c >= W || map[r][c] == 1 || visited[k][r][c]) continue;
				visited[k][r][c] = true;
				queue.offer(new Monkey(r, c, k, m.moves + 1));
			}
		}
		return -1;
	}
}
