//! Bishop 2.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Moves};
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method = "Breadth-first search over whole slides, each cut short at a square reached in an earlier move.";
    Puzzle::built_in_as::<rules::Bishop>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        // A cell has thousands of moves.
        .with_rules_up_to(40_000)
        .featuring_all([Change::Moves(Moves::SlidesStop)])
}
