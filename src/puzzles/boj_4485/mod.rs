//! The One in Green Is Zelda, Right?.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Moves};
use crate::engine::search::Method;
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method = "Dijkstra's algorithm; a cell's first offer is its best, as every way into it costs the same.";
    Puzzle::built_in_as::<rules::Cave>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([
            Change::Moves(Moves::OnlyDownAndRight),
            Change::Method(Method::PLAIN_QUEUE),
        ])
}
