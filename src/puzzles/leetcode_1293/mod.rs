//! Shortest Path in a Grid with Obstacles Elimination.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Slip, Visited};
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method =
        "Breadth-first search that enters a cell again only after fewer removals than before.";
    Puzzle::built_in_as::<rules::Remover>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([Change::Visited(Visited::Without(0)), Change::Field(0, Slip::OneFewer)])
}
