//! Snaky Walk.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Slip};
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method = "Breadth-first search over (cell, axis of the next step).";
    Puzzle::built_in_as::<rules::Snake>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([Change::Field(0, Slip::Preset), Change::Field(0, Slip::Ignored)])
}
