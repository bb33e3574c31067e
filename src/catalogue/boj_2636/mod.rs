//! `boj-2636`: Cheese.

mod first;
mod second;

use first::{Flaw, solve};

use super::builder::BuiltInFile;
use super::pieces::{Joined, pieces};
use super::text::spaced;
use crate::input::{Grid, Guarantee, Position};
use crate::puzzle::Puzzle;

pub(super) fn puzzle(file: &'static BuiltInFile) -> Puzzle {
    file.with_solvers(|case, frames| solve(case, None, frames), second::solve)
        .guaranteeing(ONE_PIECE)
        .flaws(
            solve,
            &[
                ("holes-are-air", Flaw::HolesAreAir),
                ("counted-after-melting", Flaw::CountedAfterMelting),
                ("melts-in-place", Flaw::MeltsInPlace),
                ("needs-two-sides", Flaw::NeedsTwoSides),
                ("least-melted", Flaw::LeastMelted),
            ],
        )
        .extreme("most-holes", || largest(&|row, col| row % 2 == 1 || col % 2 == 1))
        .extreme("joined-at-corners", || largest(&|row, col| (row + col).is_multiple_of(2)))
        .extreme("most-air", || largest(&|row, col| (row, col) == (98, 98)))
        .build()
}

fn largest(is_cheese: &dyn Fn(usize, usize) -> bool) -> String {
    let is_inside = |line| (1..99).contains(&line);
    let cell = |row, col| usize::from(is_inside(row) && is_inside(col) && is_cheese(row, col));
    format!("100 100\n{}", spaced(100, 100, &cell))
}

/// The statement's own sample is one piece only if a corner joins cells too.
fn cheese(case: &Grid) -> Vec<Vec<Position>> {
    pieces(case, Joined::BySidesOrCorners, &|row, col| case.at(row, col) == b'1')
}

const ONE_PIECE: Guarantee = Guarantee {
    check: |case| match cheese(case).len() {
        1 => Ok(()),
        pieces => Err(format!("the cheese must be one piece, but there are {pieces}")),
    },
    repair: |case| match cheese(case).get(1..) {
        Some(smaller) => smaller.iter().flatten().for_each(|&cell| case.set(cell, b'0')),
        None => case.set((1, 1), b'1'),
    },
};
