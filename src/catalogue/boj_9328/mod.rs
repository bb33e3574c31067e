//! `boj-9328`: Keys.

mod first;
mod second;

use first::{Flaw, solve};

use super::builder::BuiltInFile;
use super::text::packed;
use crate::puzzle::Puzzle;

pub(super) fn puzzle(file: &'static BuiltInFile) -> Puzzle {
    file.with_solvers(|case, frames| solve(case, None, frames), second::solve)
        .flaws(
            solve,
            &[
                ("first-key-only", Flaw::FirstKeyOnly),
                ("never-returns", Flaw::NeverReturns),
                ("one-door-a-letter", Flaw::OneDoorALetter),
                ("opens-unreached-doors", Flaw::OpensUnreachedDoors),
                ("border-doors-open", Flaw::BorderDoorsOpen),
                ("border-doors-forgotten", Flaw::BorderDoorsForgotten),
                ("border-items-missed", Flaw::BorderItemsMissed),
                ("corners-twice", Flaw::CornersTwice),
                ("stops-without-documents", Flaw::StopsWithoutDocuments),
            ],
        )
        .extreme("most-documents", || format!("1\n100 100\n{}0\n", packed(100, 100, &|_, _| '$')))
        .extreme("most-returns", || format!("1\n100 100\n{}z\n", packed(100, 100, &vaults)))
        .build()
}

/// A hall with 26 vaults above it, each of which holds the key to the one before.
fn vaults(row: usize, col: usize) -> char {
    let letter = (col / 2) as u8;
    match row {
        4.. => '.',
        _ if row == 0 || col.is_multiple_of(2) || letter >= 26 => '*',
        3 => char::from(b'A' + letter),
        2 if letter > 0 => char::from(b'a' + letter - 1),
        _ => '$',
    }
}
