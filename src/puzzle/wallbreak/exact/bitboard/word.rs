//! The whole grid in one word, row after row. Each round adds the cells that are one step farther.

use super::load;
use crate::grid::Grid;

pub(super) const MAX_CELLS: usize = 64;

/// For each width, the cells of the first column.
static FIRST_COLUMN: [u64; MAX_CELLS + 1] = {
    let mut columns = [0; MAX_CELLS + 1];
    let mut cols = 1;
    while cols <= MAX_CELLS {
        let mut cell = 0;
        while cell < MAX_CELLS {
            columns[cols] += 1 << cell;
            cell += cols;
        }
        cols += 1;
    }
    columns
};

pub(super) fn solve(grid: &Grid) -> i64 {
    let floor = load::floor(grid.cells());
    let goal = 1 << (grid.cells().len() - 1);
    let inner = !FIRST_COLUMN[grid.cols()];
    let cols = grid.cols() as u32;
    let widen = |set: u64| {
        set | set << 1 & inner
            | (set & inner) >> 1
            | set.wrapping_shl(cols)
            | set.wrapping_shr(cols)
    };
    let (mut intact, mut reached) = (1, 1);
    let mut length = 1;
    while reached & goal == 0 {
        let touched = widen(intact);
        let wider = (touched & floor, widen(reached) & floor | touched);
        if wider == (intact, reached) {
            return -1;
        }
        (intact, reached) = wider;
        length += 1;
    }
    length
}
