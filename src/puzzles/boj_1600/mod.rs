//! The Monkey Who Would Be a Horse.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Visited};
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method = "Breadth-first search over (cell, jumps used).";
    Puzzle::built_in_as::<rules::Monkey>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([Change::Visited(Visited::Without(0))])
}
