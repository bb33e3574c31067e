//! Baekjoon 3055: reach the den ahead of the spreading water.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Spread};
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method = "Compares the hedgehog's distances with the water's.";
    Puzzle::built_in_as::<rules::Flood>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([
            Change::Hazard(Spread::TiesAreSafe),
            Change::Hazard(Spread::FirstSource),
            Change::Hazard(Spread::DryIsReached),
            Change::Hazard(Spread::Into(b'D')),
        ])
}
