#include <cstdio>
#include <cstring>
#include <vector>

struct Item { short r, c, used; };

static char g[1000][1001];
static char fewest[1000][1000];

int main()
{
    int n, m, k;
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n; ++i) scanf("%s", g[i]);
    memset(fewest, k + 1, sizeof fewest);
    fewest[0][0] = 0;

    const int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
    std::vector<Item> cur{{0, 0, 0}}, nxt;
    for (int t = 1; !cur.empty(); ++t)
    {
        for (const Item& it : cur)
        {
            if (it.r == n - 1 && it.c == m - 1)
            {
                printf("%d\n", t);
                return 0;
            }
            bool wait = false;
            for (int d = 0; d < 4; ++d)
            {
                short r = it.r + dr[d], c = it.c + dc[d];
                if (r < 0 || c < 0 || r >= n || c >= m) continue;
                short used = it.used + (g[r][c] == '1');
                if (used >= fewest[r][c]) continue;
                if (g[r][c] == '1' && t % 2 == 0) { wait = true; continue; }  // 밤이면 하루 기다린다
                fewest[r][c] = used;
                nxt.push_back({r, c, used});
            }
            if (wait) nxt.push_back(it);
        }
        cur.swap(nxt);
        nxt.clear();
    }
    puts("-1");
}
