// crash: reads a neighbour before checking the upper bounds, which panics for an entrance on the last row or column
use std::collections::VecDeque;

impl Solution {
    pub fn nearest_exit(maze: Vec<Vec<char>>, entrance: Vec<i32>) -> i32 {
        let mut maze = maze;
        let (h, w) = (maze.len() as i32, maze[0].len() as i32);
        let mut queue = VecDeque::from([(entrance[0], entrance[1], 0)]);
        maze[entrance[0] as usize][entrance[1] as usize] = '+';
        while let Some((y, x, dist)) = queue.pop_front() {
            for &(ny, nx) in [(y - 1, x), (y, x - 1), (y + 1, x), (y, x + 1)].iter() {
                if ny < 0 || nx < 0 || maze[ny as usize][nx as usize] == '+' || ny >= h || nx >= w {
                    continue;
                }
                if ny == 0 || nx == 0 || ny == h - 1 || nx == w - 1 {
                    return dist + 1;
                }
                maze[ny as usize][nx as usize] = '+';
                queue.push_back((ny, nx, dist + 1));
            }
        }
        -1
    }
}
