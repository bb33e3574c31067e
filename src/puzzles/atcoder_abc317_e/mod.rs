//! Avoid Eye Contact.

mod exact;
mod rules;

use super::puzzle::Puzzle;
use crate::engine::change::{Change, Misread};
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let file = file.guaranteeing(rules::NOBODY_SEES_THE_ENDS);
    let method = "Traces every line of sight, then searches breadth first over the cells that nobody watches.";
    Puzzle::built_in_as::<rules::Unseen>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([Change::Input(Misread::AsWall(2))])
        .misread_as::<rules::Unseen<{ rules::SEES_PAST_PEOPLE }>>([
            "sees-past-people",
            "Lets a line of sight pass another person.",
            "End it at any person, as at an obstacle.",
        ])
}
