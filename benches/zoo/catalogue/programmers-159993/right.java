package programmers.level2;

import java.util.*;

public class Solution {
    static int[] dx = {1, -1, 0, 0};
    static int[] dy = {0, 0, 1, -1};
    static int answer = 0;

    public int solution(String[] maps) {
        for (String leg : new String[]{"SL", "LE"}) {
            int time = bfs(maps, leg.charAt(0), leg.charAt(1));
            if (time == -1) return -1;
            answer += time;
        }
        return answer;
    }

    // from 에서 to 까지의 최단 시간
    private int bfs(String[] maps, char from, char to) {
        int n = maps.length, m = maps[0].length();
        boolean[][] visited = new boolean[n][m];
        Queue<int[]> q = new LinkedList<>();
        for (int i = 0; i < n; i++) {
            if (maps[i].indexOf(from) >= 0) q.add(new int[]{i, maps[i].indexOf(from), 0});
        }
        while (!q.isEmpty()) {
            int[] now = q.poll();
            if (maps[now[0]].charAt(now[1]) == to) return now[2];
            for (int i = 0; i < 4; i++) {
                int x = now[0] + dx[i], y = now[1] + dy[i];
                if (x < 0 || y < 0 || x >= n || y >= m || visited[x][y] || maps[x].charAt(y) == 'X') continue;
                visited[x][y] = true;
                q.add(new int[]{x, y, now[2] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        System.out.println(new Solution().solution(new String[]{"SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"}));
    }
}
