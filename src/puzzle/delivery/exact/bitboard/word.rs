//! The whole grid in one word, row after row.

use super::load::{Bits, load};
use crate::grid::Grid;

pub(super) const MAX_CELLS: usize = 64;

/// For each width: the cells of the first column, and those of one chessboard colour.
static PATTERNS: [(u64, u64); MAX_CELLS + 1] = {
    let mut patterns = [(0, 0); MAX_CELLS + 1];
    let mut cols = 1;
    while cols <= MAX_CELLS {
        let mut cell = 0;
        while cell < MAX_CELLS {
            patterns[cols].0 |= (cell.is_multiple_of(cols) as u64) << cell;
            patterns[cols].1 |= ((cell / cols + cell % cols) as u64 % 2) << cell;
            cell += 1;
        }
        cols += 1;
    }
    patterns
};

pub(super) fn solve(grid: &Grid) -> i64 {
    let cols = grid.cols();
    let Bits { open, start, customers } = load(grid.cells());
    let (first_column, black) = PATTERNS[cols];
    let start_colour = if start & black == 0 { !black } else { black };
    let one = customers & customers.wrapping_neg();
    let first = [one, customers ^ one];
    let (from_west, from_east) = (open & !first_column, open & !(first_column >> 1));
    let mut delivered = start_colour;
    let mut before = [[0; 4]; 2];
    let mut now = [[start; 4]; 2];
    let mut moves = 0;
    loop {
        let next = [0, 1].map(|order| {
            let [east, west, south, north] = now[order];
            let (across, along) = (east | west, south | north);
            [
                (along | west) << 1 & from_west | east & first[order],
                (along | east) >> 1 & from_east | west & first[order],
                (across | north) << cols & open | south & first[order],
                (across | south) >> cols & open | north & first[order],
            ]
        });
        let any = next.map(|[east, west, south, north]| east | west | south | north);
        if (any[0] & first[1] | any[1] & first[0]) & delivered != 0 {
            return moves;
        }
        if next == before {
            return -1;
        }
        (before, now, delivered) = (now, next, !delivered);
        moves += 1;
    }
}
