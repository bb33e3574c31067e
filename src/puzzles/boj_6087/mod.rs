//! Laser Communication.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Visited};
use crate::engine::search::Method;
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method =
        "Breadth-first search over whole straight beams; the mirrors are one fewer than the beams.";
    Puzzle::built_in_as::<rules::Laser>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([Change::Visited(Visited::Without(0)), Change::Method(Method::PLAIN_QUEUE)])
}
