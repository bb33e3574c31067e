//! Checks a certificate. It does not search, and shares no code with any solver.
//!
//! Labels are laid out as `[cell][walls broken]`, and count cells.

use crate::grid::{Grid, Position};
use crate::puzzle::Certificate;

pub(super) fn check(grid: &Grid, certificate: &Certificate) -> Result<(), String> {
    let bound = match (&certificate.walk, certificate.answer) {
        (None, -1) => Certificate::NEVER,
        (None, answer) => return Err(format!("no walk backs the answer {answer}")),
        (Some(walk), answer) if walk.len() as i64 != answer => {
            return Err(format!("the walk has {} cells, but the answer is {answer}", walk.len()));
        }
        (Some(walk), _) => replay(grid, walk).map(|()| walk.len() as u32)?,
    };
    check_labels(grid, &certificate.labels, bound)
}

fn neighbours(grid: &Grid, (row, col): Position) -> impl Iterator<Item = Position> {
    [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        .into_iter()
        .filter(|&(row, col)| row < grid.rows() && col < grid.cols())
}

fn replay(grid: &Grid, walk: &[Position]) -> Result<(), String> {
    if walk.first() != Some(&(0, 0)) || walk.last() != Some(&(grid.rows() - 1, grid.cols() - 1)) {
        return Err("the walk does not join the corners".to_owned());
    }
    if !walk.windows(2).all(|pair| neighbours(grid, pair[0]).any(|next| next == pair[1])) {
        return Err("a move does not go to a neighbour".to_owned());
    }
    if walk.iter().filter(|&&(row, col)| grid.at(row, col) == b'1').count() > 1 {
        return Err("the walk breaks more than one wall".to_owned());
    }
    Ok(())
}

/// No move raises the label by more than one, so no walk is shorter than the label that it ends on.
fn check_labels(grid: &Grid, labels: &[u32], bound: u32) -> Result<(), String> {
    if labels.len() != grid.cells().len() * 2 {
        return Err("the labels do not cover the states".to_owned());
    }
    if labels[0] > 1 {
        return Err("the start's label is above 1".to_owned());
    }
    // From a label at the bound, no walk can undercut the bound.
    for (state, &label) in labels.iter().enumerate().filter(|&(_, &label)| label < bound) {
        if state / 2 == grid.cells().len() - 1 {
            return Err(format!("the labels allow a walk of {label} cells"));
        }
        let from = grid.position(state / 2);
        for to in neighbours(grid, from) {
            let broken = state % 2 + usize::from(grid.at(to.0, to.1) == b'1');
            if broken <= 1 && labels[grid.index(to) * 2 + broken] > label + 1 {
                return Err(format!("a move from {from:?} to {to:?} undercuts a label"));
            }
        }
    }
    Ok(())
}
