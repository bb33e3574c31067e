//! Building a Race Track.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Visited};
use crate::engine::search::Method;
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method = "Dijkstra's algorithm over (cell, axis of the last step).";
    Puzzle::built_in_as::<rules::RaceTrack>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([
            Change::Visited(Visited::BestCostPerCell),
            Change::Method(Method::PLAIN_QUEUE),
        ])
}
