import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {
	static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));

	static int[] ints() throws Exception {
		String[] t = br.readLine().trim().split(" ");
		return new int[] { Integer.parseInt(t[0]), Integer.parseInt(t[1]) };
	}

	public static void main(String[] args) throws Exception {
		int[] hw = ints(), s = ints(), t = ints();
		int w = hw[1] + 2, n = (hw[0] + 2) * w;
		boolean[] open = new boolean[n];
		for (int i = 1; i <= hw[0]; i++) {
			String row = br.readLine();
			for (int j = 1; j <= hw[1]; j++) open[i * w + j] = row.charAt(j - 1) == '.';
		}
		// runs[v] = number of straight runs needed to reach v
		int[] runs = new int[n], q = new int[n];
		Arrays.fill(runs, n);
		int size = 0;
		q[size++] = s[0] * w + s[1];
		runs[q[0]] = 0;
		int[] dirs = { 1, w, -1, -w };
		for (int i = 0; i < size; i++) {
			int v = q[i];
			for (int d : dirs) {
				for (int u = v + d; open[u] && runs[u] > runs[v]; u += d) {
					if (runs[u] == n) {
						runs[u] = runs[v] + 1;
						q[size++] = u;
					}
				}
			}
		}
		System.out.println(runs[t[0] * w + t[1]] - 1);
	}
}
