//! Fewest turns.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Visited};
use crate::engine::search::Method;
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method =
        "0-1 breadth-first search over (cell, axis): a step is free, a swap of axis costs 1.";
    Puzzle::built_in_as::<rules::FewestTurns>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([Change::Visited(Visited::Without(0)), Change::Method(Method::PLAIN_QUEUE)])
}
