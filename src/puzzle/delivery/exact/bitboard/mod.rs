//! Moves every courier at once, with shifts and masks: one set of cells for each heading.
//!
//! Two facts keep the sets few.
//!
//! - **Colour stands for the first delivery.** Every move changes colour on a chessboard. Fix which
//!   `C` comes first, and let a delivery there take one tick, with the heading kept. Couriers who
//!   have delivered are then on one colour and the others on the other, in the same set. (To wait
//!   twice only loses the delivery.) The answer is one less than the first tick at which the
//!   second `C` is reached out of step with its colour. The two orders run side by side.
//! - **Nothing need be marked as visited.** A step back and a step forward are always legal, so a
//!   set holds all that it held two ticks before. Once none has grown, none ever will.

mod load;
mod rows;
mod word;

use crate::grid::Grid;

pub(crate) fn solve(grid: &Grid) -> i64 {
    if grid.cells().len() <= word::MAX_CELLS { word::solve(grid) } else { rows::solve(grid) }
}
