//! Records: grids of modest sizes on which some quantity is as great as it could be made.
//!
//! They expose a bound that is too small for its grid, such as an infinity of rows plus columns.

#[cfg(test)]
mod search;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::input::Input;
use crate::puzzle::Puzzle;

/// What a solver may keep in a variable, or bound a loop by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Quantity {
    /// The greatest number in the output.
    Answer,
    /// The moves of the best walk, or the rounds of a simulation.
    Steps,
    /// The latest time at which fire or water still decides the answer.
    HazardTime,
}

/// One line of a puzzle's `records.jsonl`.
#[derive(Deserialize, Serialize)]
struct Record {
    of: Quantity,
    value: i64,
    input: String,
}

/// A damaged line fails `cargo test`, and is passed over here.
fn read(text: &str) -> impl Iterator<Item = Record> {
    text.lines().filter_map(|line| serde_json::from_str(line).ok())
}

/// The smallest first. Where the user has lowered the format's limits, some are left out.
pub(crate) fn inputs(puzzle: &Puzzle) -> Vec<Input> {
    read(puzzle.records).filter_map(|it| puzzle.format().parse_input(it.input).ok()).collect()
}
