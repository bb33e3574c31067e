//! Checks a certificate. It does not search, and shares no code with any solver.
//!
//! Labels are laid out as `[cell][heading: up, right, down, left][delivered set]`, and count moves.

use crate::grid::{Grid, Position};
use crate::puzzle::Certificate;

const MOVES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

pub(super) fn check(grid: &Grid, certificate: &Certificate) -> Result<(), String> {
    let bound = match (&certificate.walk, certificate.answer) {
        (None, -1) => Certificate::NEVER,
        (None, answer) => return Err(format!("no walk backs the answer {answer}")),
        (Some(walk), answer) => {
            let moves = replay(grid, walk)?;
            if i64::from(moves) != answer {
                return Err(format!("the walk has {moves} moves, but the answer is {answer}"));
            }
            moves
        }
    };
    check_labels(grid, &certificate.labels, bound)
}

/// The open cell one move away.
fn neighbour(grid: &Grid, (row, col): Position, heading: usize) -> Option<Position> {
    let (down, right) = MOVES[heading];
    let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(right)?);
    (row < grid.rows() && col < grid.cols() && grid.at(row, col) != b'#').then_some((row, col))
}

/// The number of moves, if the walk is legal and visits both `C`.
fn replay(grid: &Grid, walk: &[Position]) -> Result<u32, String> {
    if walk.first().copied() != grid.positions(b'S').next() {
        return Err("the walk does not start at S".to_owned());
    }
    let (mut last, mut moves) = (None, 0);
    for pair in walk.windows(2) {
        moves += 1;
        let heading = (0..4).find(|&heading| neighbour(grid, pair[0], heading) == Some(pair[1]));
        if heading.is_none() {
            return Err(format!("move {moves} does not go to an open neighbour"));
        }
        if heading == last {
            return Err(format!("move {moves} repeats the direction before it"));
        }
        last = heading;
    }
    if !grid.positions(b'C').all(|target| walk.contains(&target)) {
        return Err("the walk misses a C".to_owned());
    }
    Ok(moves)
}

/// No move raises the label by more than one, so no walk is shorter than the label that it ends on.
fn check_labels(grid: &Grid, labels: &[u32], bound: u32) -> Result<(), String> {
    if labels.len() != grid.cells().len() * 16 {
        return Err("the labels do not cover the states".to_owned());
    }
    let targets: Vec<_> = grid.positions(b'C').collect();
    let check_moves = |from: Position, last: Option<usize>, delivered: usize, label: u32| {
        for heading in (0..4).filter(|&heading| Some(heading) != last) {
            let Some(to) = neighbour(grid, from, heading) else { continue };
            let gained = targets.iter().position(|&target| target == to).map_or(0, |bit| 1 << bit);
            let next = labels[grid.index(to) * 16 + heading * 4 + (delivered | gained)];
            if next > label.saturating_add(1) {
                return Err(format!("a move from {from:?} to {to:?} undercuts a label"));
            }
        }
        Ok(())
    };
    grid.positions(b'S').try_for_each(|start| check_moves(start, None, 0, 0))?;
    // From a label at the bound, no walk can undercut the bound.
    for (state, &label) in labels.iter().enumerate().filter(|&(_, &label)| label < bound) {
        if state % 4 == 0b11 {
            return Err(format!("the labels allow a walk of {label} moves"));
        }
        check_moves(grid.position(state / 16), Some(state / 4 % 4), state % 4, label)?;
    }
    Ok(())
}
