//! All that a puzzle file is written from.

use super::cells::Cells;
use super::reading::Reading;
use super::samples::Source;
use super::statement::Statement;

/// What the file says beside the format.
#[derive(Clone, Default)]
pub(super) struct Heading {
    pub name: String,
    pub references: Vec<String>,
    pub samples: Vec<String>,
    /// The name of the function and the kind of its result, where the input is a call.
    pub function: String,
    pub result: Option<&'static str>,
    pub source: Source,
    pub statement: Statement,
    /// What the samples and the reference left open.
    pub doubts: Vec<String>,
}

/// A reading, and what its cells are taken for.
#[derive(Clone)]
pub(super) struct Shape<'r, 'a> {
    pub reading: &'r Reading<'a>,
    pub cells: Cells<'a>,
    /// Where the order of the sides is open, only a square is right for sure.
    pub is_kept_square: bool,
}

impl<'r, 'a> Shape<'r, 'a> {
    pub fn new(reading: &'r Reading<'a>, statement: &Statement) -> Self {
        let cells = match reading.grid() {
            Some(grid) => Cells::of(reading, grid, statement.range_of("cell").is_some()),
            None => Cells::of_board(reading.drawing_list().is_some()),
        };
        Self { reading, cells, is_kept_square: false }
    }
}
