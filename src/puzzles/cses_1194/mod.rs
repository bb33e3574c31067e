//! Monsters.

mod exact;
mod rules;

use super::output::Walks;
use super::puzzle::Puzzle;
use crate::engine::change::{Change, Spread};
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method = "Distances from the monsters and from `A`, then the nearest border cell that `A` reaches first.";
    Puzzle::built_in_as::<rules::Monsters>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .printing(Walks::Any)
        .featuring_all([Change::Hazard(Spread::TiesAreSafe), Change::Hazard(Spread::FirstSource)])
}
