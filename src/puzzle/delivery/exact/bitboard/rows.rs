//! One word a row.

use super::load::load;
use crate::grid::Grid;

/// The tallest grid, with an empty row above and below.
const HEIGHT: usize = 52;

pub(super) fn solve(grid: &Grid) -> i64 {
    let mut open = [0; HEIGHT];
    let mut first = [[0; HEIGHT]; 2];
    let mut sets = [[[[0_u64; 4]; HEIGHT]; 2]; 2];
    let mut homes = [(0, 0); 2];
    let (mut found, mut start_colour) = (0, 0);
    for row in 1..=grid.rows() {
        let mut bits = load(grid.row(row - 1));
        open[row] = bits.open;
        if bits.start != 0 {
            start_colour = row + bits.start.trailing_zeros() as usize;
            sets[0][0][row] = [bits.start; 4];
            sets[0][1][row] = [bits.start; 4];
        }
        while bits.customers != 0 {
            let col = bits.customers.trailing_zeros() as usize;
            first[found][row] = 1 << col;
            homes[found] = (row, col);
            bits.customers &= bits.customers - 1;
            found += 1;
        }
    }
    let [now, next] = &mut sets;
    let (mut now, mut next) = (now, next);
    let mut moves = 0;
    loop {
        let mut changed = false;
        for order in 0..2 {
            for row in 1..=grid.rows() {
                let [above, here, below] = [row - 1, row, row + 1].map(|row| now[order][row]);
                let moved = [
                    (here[1] | here[2] | here[3]) << 1,
                    (here[0] | here[2] | here[3]) >> 1,
                    above[0] | above[1] | above[3],
                    below[0] | below[1] | below[2],
                ];
                let new = [0, 1, 2, 3].map(|h| moved[h] & open[row] | here[h] & first[order][row]);
                changed |= new != next[order][row];
                next[order][row] = new;
            }
            let (row, col) = homes[1 - order];
            if (moves + row + col + start_colour).is_multiple_of(2)
                && next[order][row].iter().any(|set| set >> col & 1 == 1)
            {
                return moves as i64;
            }
        }
        if !changed {
            return -1;
        }
        std::mem::swap(&mut now, &mut next);
        moves += 1;
    }
}
