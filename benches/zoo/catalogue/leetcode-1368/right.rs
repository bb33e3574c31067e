use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_cost(grid: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (grid.len(), grid[0].len());
        let mut dist = vec![vec![i32::MAX; n]; m];
        let mut heap = BinaryHeap::new();
        dist[0][0] = 0;
        heap.push(Reverse((0, 0usize, 0usize)));
        while let Some(Reverse((d, i, j))) = heap.pop() {
            if d > dist[i][j] {
                continue;
            }
            let next = [(i, j + 1), (i, j.wrapping_sub(1)), (i + 1, j), (i.wrapping_sub(1), j)];
            for (sign, (x, y)) in (1..).zip(next) {
                let nd = d + (sign != grid[i][j]) as i32;
                if x < m && y < n && nd < dist[x][y] {
                    dist[x][y] = nd;
                    heap.push(Reverse((nd, x, y)));
                }
            }
        }
        dist[m - 1][n - 1]
    }
}
