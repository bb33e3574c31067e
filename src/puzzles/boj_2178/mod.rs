//! Maze Search.

mod exact;

use super::maze::Maze;
use super::puzzle::Puzzle;
use crate::engine::change::{Change, Moves};
use crate::engine::search::Method;
use crate::grid::file::Description;

pub(super) fn puzzle(file: Description) -> Puzzle {
    let method = "Breadth-first search that counts the cells of the walk.";
    Puzzle::built_in_as::<Maze>(file, method, exact::solve)
        .exposed_by(include_str!("exposing.jsonl"))
        .featuring_all([Change::Method(Method::STACK), Change::Moves(Moves::OnlyDownAndRight)])
}
