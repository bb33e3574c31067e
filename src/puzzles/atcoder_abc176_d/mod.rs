//! Wizard in Maze.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::Change;
use crate::engine::search::Method;
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method = "Rounds of flood fill: walk everywhere that is free, then warp once from all of those cells.";
    Puzzle::built_in_as::<rules::Wizard>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([
            Change::Method(Method::PLAIN_QUEUE),
            Change::Method(Method::MARKS_WHEN_QUEUED),
        ])
}
