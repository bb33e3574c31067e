//! Baekjoon 1194: reach any exit, through doors that open to their keys.

mod exact;
mod rules;

use rules::{KEYS, KeysAndDoors};

use super::entry::Entry;
use super::limits::Limits;
use super::puzzle::Puzzle;
use super::solver::Solver;
use crate::engine::change::{Change, Slip, Visited};
use crate::grid::Format;

pub(super) const ENTRY: Entry = Entry {
    alias: "1194",
    summary: "Fewest moves from 0 to any 1. A door A to F opens to whoever has walked over its key, a to f.",
    puzzle,
};

fn puzzle() -> Puzzle {
    let ends = Format::builder(b'.', b'#').marker(b'0', 1..=1).marker(b'1', 1..=usize::MAX);
    let letters = (b'a'..=b'f').chain(b'A'..=b'F');
    let format = letters.fold(ends, |format, cell| format.marker(cell, 0..=usize::MAX)).build();
    let wavefront = "The reference: a wavefront with a bit for each set of keys.";
    let puzzle =
        Puzzle::from_rules::<KeysAndDoors>("boj-1194", format.expect("the format is consistent"))
            .solved_by([Solver::exact("wavefront", wavefront, exact::solve)])
            .featuring_all([
                Change::Visited(Visited::Without(KEYS)),
                Change::Visited(Visited::Count(KEYS)),
                Change::Field(KEYS, Slip::Shared),
            ]);
    Puzzle { limits: Limits::new(2, 128), ..puzzle }
}
