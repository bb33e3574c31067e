# Baekjoon 7576. Too slow: it scans the whole box for each day that there could be.
cols, rows = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(rows)]
for day in range(1, rows * cols + 1):
    for row in range(rows):
        for col in range(cols):
            if box[row][col] != day:
                continue
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and box[r][c] == 0:
                    box[r][c] = day + 1
print(-1 if any(0 in row for row in box) else max(map(max, box)) - 1)
