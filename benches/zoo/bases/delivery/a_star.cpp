// A* with a Manhattan estimate; a state is closed when it leaves the heap.
#include <cstdio>
#include <cstdlib>
#include <queue>

const int SIDE = 50;
const int DX[4] = {0, 1, 0, -1};
const int DY[4] = {-1, 0, 1, 0};

struct Entry {
    int bound, walked, x, y, dir, todo;
    bool operator<(const Entry& other) const { return bound > other.bound; }
};

int height, width, cx[2], cy[2];
char room[SIDE][SIDE + 1];
bool closed[4][5][SIDE][SIDE];

int gap(int x, int y, int target) {
    int across = abs(x - cx[target]), down = abs(y - cy[target]);
    return across + down;
}

int estimate(int x, int y, int todo) {
    if (todo == 0) return 0;
    if (todo != 3) return gap(x, y, todo - 1);
    int a = gap(x, y, 0), b = gap(x, y, 1);
    return (a < b ? a : b) + gap(cx[0], cy[0], 1);
}

int main() {
    if (scanf("%d %d", &height, &width) != 2) return 1;
    std::priority_queue<Entry> heap;
    int count = 0;
    for (int y = 0; y < height; y++) {
        if (scanf("%s", room[y]) != 1) return 1;
        for (int x = 0; x < width; x++) {
            if (room[y][x] == 'S') heap.push({0, 0, x, y, 4, 3});
            if (room[y][x] == 'C') cx[count] = x, cy[count++] = y;
        }
    }
    int answer = -1;
    while (!heap.empty()) {
        Entry e = heap.top();
        heap.pop();
        if (e.todo == 0) {
            answer = e.walked;
            break;
        }
        bool& done = closed[e.todo][e.dir][e.y][e.x];
        if (done) continue;
        done = true;
        for (int d = 0; d < 4; d++) {
            int nx = e.x + DX[d], ny = e.y + DY[d], todo = e.todo;
            if (nx < 0 || nx >= width || ny < 0 || ny >= height) continue;
            if (d == e.dir || room[ny][nx] == '#') continue;
            for (int t = 0; t < 2; t++)
                if (nx == cx[t] && ny == cy[t]) todo &= ~(1 << t);
            heap.push({e.walked + 1 + estimate(nx, ny, todo), e.walked + 1, nx, ny, d, todo});
        }
    }
    printf("%d\n", answer);
    return 0;
}
