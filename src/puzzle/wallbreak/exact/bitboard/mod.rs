//! Moves many walkers at once, with shifts and masks.

mod load;
mod rows;
mod word;

use crate::grid::Grid;

pub(crate) fn solve(grid: &Grid) -> i64 {
    if grid.cells().len() <= word::MAX_CELLS { word::solve(grid) } else { rows::solve(grid) }
}
