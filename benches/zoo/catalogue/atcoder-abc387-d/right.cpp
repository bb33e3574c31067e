// ABC387 D - Snaky Walk
// 市松模様: the colour of a cell decides whether we leave it vertically or horizontally
#include <bits/stdc++.h>

int main() {
    std::ios::sync_with_stdio(false);
    int H, W;
    std::cin >> H >> W;
    std::string all;
    for (int i = 0; i < H; i++) {
        std::string s;
        std::cin >> s;
        all += s;
    }
    const int start = all.find('S'), goal = all.find('G');
    unsigned best = -1;
    for (int parity : {0, 1}) {
        std::vector<int> dist(H * W, -1), order{start};
        dist[start] = 0;
        for (std::size_t k = 0; k < order.size(); k++) {
            const int v = order[k];
            for (int sign : {-1, 1}) {
                int i = v / W, j = v % W;
                ((i + j) % 2 == parity ? i : j) += sign;
                if (i < 0 or i >= H or j < 0 or j >= W) continue;
                const int u = i * W + j;
                if (all[u] == '#' or dist[u] != -1) continue;
                dist[u] = dist[v] + 1;
                order.push_back(u);
            }
        }
        best = std::min<unsigned>(best, dist[goal]);
    }
    std::cout << static_cast<int>(best) << "\n";
}
