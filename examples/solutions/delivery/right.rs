// Right: breadth-first search over (cell, last heading, set of delivered Cs).
use std::collections::VecDeque;
use std::io::{self, Read};

const STEPS: [(isize, isize); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

fn solve(grid: &[&[u8]]) -> Option<u32> {
    let (n, m) = (grid.len(), grid[0].len());
    let cells = grid.concat();
    let start = cells.iter().position(|&cell| cell == b'S')?;
    let first_c = cells.iter().position(|&cell| cell == b'C')?;

    let mut seen = vec![[[false; 4]; 4]; n * m];
    let mut queue = VecDeque::from([(start, None, 0, 0)]);
    while let Some((at, heading, delivered, moves)) = queue.pop_front() {
        if delivered == 3 {
            return Some(moves);
        }
        for (d, &(dr, dc)) in STEPS.iter().enumerate() {
            let r = (at / m).wrapping_add_signed(dr);
            let c = (at % m).wrapping_add_signed(dc);
            if heading == Some(d) || r >= n || c >= m {
                continue;
            }
            let next = r * m + c;
            let after = match cells[next] {
                b'#' => continue,
                b'C' if next == first_c => delivered | 1,
                b'C' => delivered | 2,
                _ => delivered,
            };
            if !seen[next][d][after] {
                seen[next][d][after] = true;
                queue.push_back((next, Some(d), after, moves + 1));
            }
        }
    }
    None
}

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let rows = input.split_whitespace().skip(2);
    let grid: Vec<&[u8]> = rows.map(str::as_bytes).collect();
    match solve(&grid) {
        Some(moves) => println!("{moves}"),
        None => println!("-1"),
    }
    Ok(())
}
