//! What a grid demands of a program.

use crate::grid::Grid;
use crate::puzzle::Puzzle;

pub(crate) fn needs(puzzle: &Puzzle, grid: &Grid) -> Vec<String> {
    let largest = puzzle.format().largest();
    let sides = [(grid.rows(), largest.rows, "row"), (grid.cols(), largest.cols, "column")];
    let full = sides.into_iter().filter(|(side, most, _)| side == most);
    full.map(|(side, _, noun)| format!("{}, the most allowed", super::words::count(side, noun)))
        .collect()
}
