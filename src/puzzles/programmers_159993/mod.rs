//! Maze Escape.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Slip, Visited};
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method = "One breadth-first search from the lever, which gives its distances to the start and to the exit.";
    Puzzle::built_in_as::<rules::Lever>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([
            Change::Visited(Visited::Without(0)),
            Change::Field(0, Slip::FirstGainPrinted),
        ])
}
