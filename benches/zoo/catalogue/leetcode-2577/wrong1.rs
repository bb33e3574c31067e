// logic: waits any number of seconds, though stepping back and forth spends them only in pairs
use std::collections::{BinaryHeap, HashSet};

impl Solution {
    pub fn minimum_time(grid: Vec<Vec<i32>>) -> i32 {
        if grid[0][1].min(grid[1][0]) > 1 {
            return -1;
        }
        let goal = (grid.len() - 1, grid[0].len() - 1);
        let mut seen = HashSet::from([(0, 0)]);
        let mut pq = BinaryHeap::from([(0i32, (0usize, 0usize))]);
        while let Some((neg, (r, c))) = pq.pop() {
            if (r, c) == goal {
                return -neg;
            }
            for p in [(r + 1, c), (r, c + 1), (r.saturating_sub(1), c), (r, c.saturating_sub(1))] {
                if p.0 <= goal.0 && p.1 <= goal.1 && seen.insert(p) {
                    pq.push((-(1 - neg).max(grid[p.0][p.1]), p));
                }
            }
        }
        unreachable!()
    }
}
