//! Path With Minimum Effort.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Moves};
use crate::engine::search::Method;
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method = "Joins neighbours in order of height difference (union-find) until the two corners are connected.";
    Puzzle::built_in_as::<rules::Hiker>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([
            Change::Moves(Moves::OnlyDownAndRight),
            Change::Method(Method::MARKS_WHEN_QUEUED),
        ])
}
