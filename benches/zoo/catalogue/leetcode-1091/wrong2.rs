// logic: the list of directions lacks the step up and to the left
use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        const DIRS: [(i32, i32); 7] = [(0, 1), (1, 0), (1, 1), (0, -1), (-1, 0), (1, -1), (-1, 1)];
        let n = grid.len() as i32;
        if grid[0][0] == 1 {
            return -1;
        }
        grid[0][0] = 1;
        let mut q = VecDeque::new();
        q.push_back((0, 0, 1));
        while let Some((i, j, len)) = q.pop_front() {
            if i == n - 1 && j == n - 1 {
                return len;
            }
            for (di, dj) in DIRS {
                let (a, b) = (i + di, j + dj);
                if (0..n).contains(&a) && (0..n).contains(&b) && grid[a as usize][b as usize] == 0 {
                    grid[a as usize][b as usize] = 1;
                    q.push_back((a, b, len + 1));
                }
            }
        }
        -1
    }
}
