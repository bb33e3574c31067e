//! Escape the Spreading Fire.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Spread};
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method =
        "Finds when each cell catches fire, then bisects on the wait with a breadth-first search.";
    Puzzle::built_in_as::<rules::Safehouse>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([
            Change::Hazard(Spread::TiesAtGoalLose),
            Change::Hazard(Spread::TiesAreSafe),
        ])
}
