//! Fire.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Spread};
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method = "Plays the seconds one by one: the fire's front advances, then the runner's.";
    Puzzle::built_in_as::<rules::Fire>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([Change::Hazard(Spread::TiesAreSafe), Change::Hazard(Spread::FirstSource)])
}
