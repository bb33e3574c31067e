//! Olya and Energy Drinks.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Moves};
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method = "Breadth-first search over runs of up to k cells, each cut short at a cell reached earlier.";
    Puzzle::built_in_as::<rules::Runner>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        // A cell has thousands of moves.
        .with_rules_up_to(40_000)
        .featuring_all([Change::Moves(Moves::SlidesStop)])
}
