// logic: the static fire queue is not cleared, so fire left over from one case burns in the next
import java.awt.Point;
import java.io.*;
import java.util.*;

public class Main {
	static Queue<Point> fire = new LinkedList<>();
	static char[][] map;
	static int w, h;
	static int[][] delta = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };

	static void step(Queue<Point> q) {
		int size = q.size();
		while (size-- > 0) {
			Point p = q.poll();
			for (int[] d : delta) {
				int x = p.x + d[0], y = p.y + d[1];
				if (x >= 0 && x < w && y >= 0 && y < h && map[y][x] == '.') {
					map[y][x] = '#';
					q.offer(new Point(x, y));
				}
			}
		}
	}

	static String run(Queue<Point> person) {
		for (int time = 1; !person.isEmpty(); time++) {
			for (Point p : person)
				if (p.x == 0 || p.y == 0 || p.x == w - 1 || p.y == h - 1) return "" + time;
			step(fire);
			step(person);
		}
		return "IMPOSSIBLE";
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int T = Integer.parseInt(br.readLine());
		while (T-- > 0) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			w = Integer.parseInt(st.nextToken());
			h = Integer.parseInt(st.nextToken());
			map = new char[h][];
			Queue<Point> person = new LinkedList<>();
			for (int y = 0; y < h; y++) {
				map[y] = br.readLine().toCharArray();
				for (int x = 0; x < w; x++) {
					if (map[y][x] == '*') fire.offer(new Point(x, y));
					else if (map[y][x] == '@') person.offer(new Point(x, y));
				}
			}
			System.out.println(run(person));
		}
	}
}
