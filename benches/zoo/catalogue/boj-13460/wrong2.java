// logic: visited records the red marble only, so a tilt that moves just the blue one is thrown away
import java.util.*;

public class Main {
    static String map = "";

    static int go(int pos, int dir) {
        while (map.charAt(pos) != 'O' && map.charAt(pos + dir) != '#') pos += dir;
        return pos;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        for (int i = 0; i < n; i++) map += sc.next();
        Set<Integer> visited = new HashSet<>();
        List<int[]> level = new ArrayList<>();
        level.add(new int[]{map.indexOf('R'), map.indexOf('B')});
        visited.add(map.indexOf('R'));
        for (int turn = 1; turn <= 10; turn++) {
            List<int[]> next = new ArrayList<>();
            for (int[] s : level) {
                for (int dir : new int[]{1, -1, m, -m}) {
                    int red = go(s[0], dir), blue = go(s[1], dir);
                    if (map.charAt(blue) == 'O') continue;
                    if (map.charAt(red) == 'O') {
                        System.out.println(turn);
                        return;
                    }
                    if (red == blue) {
                        if ((s[0] - s[1]) * dir < 0) red -= dir;
                        else blue -= dir;
                    }
                    if (visited.add(red)) next.add(new int[]{red, blue});
                }
            }
            level = next;
        }
        System.out.println(-1);
    }
}
