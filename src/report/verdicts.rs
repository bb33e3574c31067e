//! What is said of a counterexample, whether a command or a library test found it.

use crate::explain::needs;
use crate::explain::words::{count, number};
use crate::grid::{Format, Grid};
use crate::puzzle::Puzzle;
use crate::search::diagnose::Diagnosis;

/// Larger inputs would scroll everything else away.
const MOST_CELLS_SHOWN: usize = 2_500;

/// The judge's text, ready to copy, or its size where it is too large. Ends in a newline.
pub(crate) fn input(format: &Format, grid: &Grid) -> String {
    if grid.cells().len() <= MOST_CELLS_SHOWN && grid.rows() <= 60 {
        return format.write(grid);
    }
    format!("({}: too large to print)\n", grid.size())
}

/// The flawed solver that the program matches, with the evidence (the drawing before it gives the
/// fix); or else what the grid needs.
pub(crate) fn diagnosis(puzzle: &Puzzle, grid: &Grid, found: Option<&Diagnosis<'_>>) -> String {
    if let Some(Diagnosis { solver, grids, wrong, .. }) = found {
        let (name, agreed, compared) = (solver.name(), number(grids), count(grids, "grid"));
        let wrong = number(wrong);
        return format!(
            "Diagnosis: it answers like `{name}` on {agreed} of {compared}, {wrong} of them wrongly."
        );
    }
    let unmatched = if puzzle.theory.is_some() { "No known mistake was matched. " } else { "" };
    match needs(puzzle, grid) {
        needs if needs.is_empty() => unmatched.trim_end().to_owned(),
        needs => format!(
            "{unmatched}What this grid asks of a program, which may or may not be the cause: {}.",
            needs.join("; ")
        ),
    }
}
