//! Shortest Path to Get All Keys.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Slip, Visited};
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let file = file.guaranteeing(rules::KEYS_WITH_LOCKS);
    let method = "Breadth-first search over (cell, set of keys still missing).";
    Puzzle::built_in_as::<rules::AllKeys>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([Change::Visited(Visited::Without(0)), Change::Field(0, Slip::Greedy)])
}
