// crash: the visited array has room for five keys only, so picking up f goes out of bounds
import java.io.*;
import java.util.*;

public class Main {
	static int[] dr = { -1, 1, 0, 0 }, dc = { 0, 0, -1, 1 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		int N = Integer.parseInt(st.nextToken());
		int M = Integer.parseInt(st.nextToken());
		char[][] map = new char[N][];
		boolean[][][] v = new boolean[1 << ('f' - 'a')][N][M];
		Queue<int[]> q = new LinkedList<>();
		for (int i = 0; i < N; i++) {
			String line = br.readLine();
			map[i] = line.toCharArray();
			if (line.contains("0")) q.offer(new int[] { i, line.indexOf('0'), 0, 0 });
		}
		int ans = -1;
		while (!q.isEmpty()) {
			int[] cur = q.poll();
			if (map[cur[0]][cur[1]] == '1') {
				ans = cur[3];
				break;
			}
			for (int d = 0; d < 4; d++) {
				int nr = cur[0] + dr[d], nc = cur[1] + dc[d], key = cur[2];
				if (nr < 0 || nc < 0 || nr >= N || nc >= M || map[nr][nc] == '#') continue;
				char c = map[nr][nc];
				if (Character.isLowerCase(c)) key |= 1 << (c - 'a');
				if (Character.isUpperCase(c) && (key & 1 << (c - 'A')) == 0) continue;
				if (v[key][nr][nc]) continue;
				v[key][nr][nc] = true;
				q.offer(new int[] { nr, nc, key, cur[3] + 1 });
			}
		}
		System.out.println(ans);
	}
}
