//! Shortest Path in Binary Matrix.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Moves};
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method = "Breadth-first search over the eight neighbours, counting cells.";
    Puzzle::built_in_as::<rules::EightWays>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([Change::Moves(Moves::NoKind("diagonal step"))])
        .misread_as::<rules::EightWays<{ rules::START_UNCHECKED }>>([
            "start-unchecked",
            "Sets out even when the first cell is blocked.",
            "Answer -1 at once if it is.",
        ])
}
