use std::collections::{HashSet, VecDeque};

pub struct Solution;

impl Solution {
    pub fn shortest_path_all_keys(grid: Vec<String>) -> i32 {
        let grid: Vec<&[u8]> = grid.iter().map(|s| s.as_bytes()).collect();
        let mut wanted = 0u32;
        let mut queue = VecDeque::new();
        for (i, row) in grid.iter().enumerate() {
            for (j, &b) in row.iter().enumerate() {
                if b == b'@' {
                    queue.push_back((i, j, 0u32, 0));
                } else if b.is_ascii_lowercase() {
                    wanted |= 1 << (b - b'a');
                }
            }
        }
        let mut seen = HashSet::new();
        while let Some((i, j, keys, moves)) = queue.pop_front() {
            if keys == wanted {
                return moves;
            }
            for (x, y) in [(i + 1, j), (i, j + 1), (i.wrapping_sub(1), j), (i, j.wrapping_sub(1))] {
                let Some(&b) = grid.get(x).and_then(|row| row.get(y)) else { continue };
                if b == b'#' || (b.is_ascii_uppercase() && keys >> (b - b'A') & 1 == 0) {
                    continue;
                }
                let keys = if b.is_ascii_lowercase() { keys | 1 << (b - b'a') } else { keys };
                if seen.insert((x, y, keys)) {
                    queue.push_back((x, y, keys, moves + 1));
                }
            }
        }
        -1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn example_1() {
        let grid = ["@.a..", "###.#", "b.A.B"].map(String::from).to_vec();
        assert_eq!(Solution::shortest_path_all_keys(grid), 8);
    }
}
