//! Labyrinth.

mod exact;
mod rules;

use super::output::Walks;
use super::puzzle::Puzzle;
use crate::engine::change::Change;
use crate::engine::search::Method;
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method = "Breadth-first search from `A` that walls up each floor cell it reaches.";
    Puzzle::built_in_as::<rules::Labyrinth>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .printing(Walks::Shortest)
        .featuring_all([Change::Method(Method::STACK)])
}
