//! Rows on their way to being a grid, each with its place in the text.

use std::ops::Range;

use super::cells::Cells;
use super::claims::{Claim, Source};
use super::line::Line;
use super::margin;
use super::numbers::lone_integer;
use super::prose::Prose;
use super::rows::{Row, Rows};
use super::text::{Fault, end_of};
use crate::grid::{Grid, Size};

pub(super) struct Draft<'a> {
    cells: &'a Cells<'a>,
    pub width: usize,
    pub rows: Vec<&'a str>,
    filled: Vec<u8>,
    /// What the lines so far agree on: whether they are commented out, and their table column.
    marked: Option<bool>,
    indent: Option<usize>,
}

impl<'a> Draft<'a> {
    pub fn new(cells: &'a Cells<'a>, width: usize) -> Self {
        Self { cells, width, rows: Vec::new(), filled: Vec::new(), marked: None, indent: None }
    }

    /// Checks that a line of rows is laid out like those before it.
    pub fn admit(&mut self, line: &Line<'a>, rows: Rows<'a>) -> Result<(), Fault<'a>> {
        if let Some(hole) = rows.hole {
            return Err(Fault::new(hole, "an empty cell in the row"));
        }
        if !self.matches(line, rows) {
            let cause = "the row differs from those above in its comment mark or empty first cells";
            return Err(Fault::new(line.text, cause));
        }
        (self.marked, self.indent) = (self.marked.or(line.marked), Some(rows.indent));
        Ok(())
    }

    pub fn matches(&self, line: &Line<'a>, rows: Rows<'a>) -> bool {
        self.marked.zip(line.marked).is_none_or(|(above, here)| above == here)
            && self.indent.is_none_or(|indent| indent == rows.indent)
    }

    /// Adds a row, or several that run on without a break.
    pub fn push(&mut self, row: Row<'a>) {
        let cells = self.cells;
        if row.width == self.width {
            self.rows.push(row.text);
        } else {
            self.rows.extend(places(cells, row.text).step_by(self.width));
        }
        self.filled.extend(row.text.bytes().filter_map(|byte| cells.get(byte)).take(row.width));
    }

    pub fn cells_of(&self, rows: Range<usize>) -> &[u8] {
        &self.filled[rows.start * self.width..rows.end * self.width]
    }

    /// The grid of these rows, if it is valid.
    pub fn grid(&self, rows: Range<usize>, parameters: Vec<i64>) -> Result<Grid, Fault<'a>> {
        let size = Size::new(rows.len(), self.width);
        let grid = Grid::new(size, self.cells_of(rows.clone()).to_vec(), parameters);
        let Err(invalid) = self.cells.format.validate(&grid) else { return Ok(grid) };
        let (row, col) = invalid.at.unwrap_or_default();
        let text = self.rows[rows.start + row];
        Err(Fault::new(places(self.cells, text).nth(col).unwrap_or(text), invalid.to_string()))
    }
}

/// The text from each cell on.
pub(super) fn places<'a>(cells: &Cells<'_>, text: &'a str) -> impl Iterator<Item = &'a str> {
    (0..text.len()).filter(|&at| cells.get(text.as_bytes()[at]).is_some()).map(|at| &text[at..])
}

/// The complaint about a row that is not `width` cells wide, as `authority` has it.
pub(super) fn misfit<'a>(
    cells: &Cells<'_>,
    row: Row<'a>,
    width: usize,
    authority: &str,
) -> Fault<'a> {
    let at = places(cells, row.text).nth(width).unwrap_or(end_of(row.text));
    Fault::new(at, format!("the row has {} cells, but {authority}", row.width))
}

/// The claims in what follows a row or a header on its line.
pub(super) fn claims_in<'a>(cells: &Cells<'_>, tail: &'a str) -> Result<Vec<Claim<'a>>, Fault<'a>> {
    if tail.is_empty() {
        return Ok(Vec::new());
    }
    match lone_integer(cells, tail) {
        // After a comment mark, a number may as well count the rows.
        Some(number) if !margin::is_remark(tail) => {
            Ok(vec![Claim::new(number.text, number.value, Source::Bare)])
        }
        _ => Ok(Prose::read(tail)?.claims),
    }
}
