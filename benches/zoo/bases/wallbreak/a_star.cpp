// A* with a Manhattan estimate, kept in two stacks: a move leaves the bound as it is or adds 2.
#include <cstdio>
#include <vector>

const int SIDE = 1000;
const int DY[4] = {-1, 0, 0, 1};
const int DX[4] = {0, -1, 1, 0};

struct Entry {
    short y, x;
    bool hammer;
};

int height, width;
char field[SIDE][SIDE + 1];
bool closed[2][SIDE][SIDE];

int search() {
    std::vector<Entry> now = {{0, 0, true}}, later;
    for (int bound = height + width - 1; !now.empty(); bound += 2) {
        while (!now.empty()) {
            Entry e = now.back();
            now.pop_back();
            if (closed[e.hammer][e.y][e.x]) continue;
            closed[e.hammer][e.y][e.x] = true;
            if (e.y == height - 1 && e.x == width - 1) return bound;
            for (int d = 0; d < 4; d++) {
                short y = e.y + DY[d], x = e.x + DX[d];
                if (y < 0 || x < 0 || y >= height || x >= width) continue;
                bool wall = field[y][x] == '1';
                if (wall && !e.hammer) continue;
                Entry next = {y, x, e.hammer && !wall};
                (d >= 2 ? now : later).push_back(next);
            }
        }
        now.swap(later);
    }
    return -1;
}

int main() {
    if (scanf("%d %d", &height, &width) != 2) return 1;
    for (int i = 0; i < height; i++)
        if (scanf("%s", field[i]) != 1) return 1;
    printf("%d\n", search());
    return 0;
}
