//! Lines of cells that no header accounts for.

use super::{Above, Reader, Step};
use crate::grid::pasted::draft::claims_in;
use crate::grid::pasted::headed::extra_row;
use crate::grid::pasted::header::describe;
use crate::grid::pasted::headerless::{Run, one_or_two};
use crate::grid::pasted::line::Line;
use crate::grid::pasted::numbers::lone_integer;
use crate::grid::pasted::rows::Rows;
use crate::grid::pasted::text::Fault;

impl<'a> Reader<'a> {
    pub(super) fn take_rows(&mut self, line: &Line<'a>, rows: Rows<'a>) -> Step<'a> {
        let (cells, format) = (self.cells, self.cells.format);
        if let Some(grid) = self.headed_grid() {
            return Err(extra_row(rows.text, grid.rows()));
        }
        if !format.parameters.is_empty() {
            let cause = format!("expected the header {} before the rows", describe(format));
            return Err(Fault::new(rows.text, cause));
        }
        self.check_commented(line, true)?;
        let whole_grid = rows.only(cells).is_none();
        let broken = self.touching_width(line).is_none();
        if !broken && whole_grid {
            return Err(Fault::new(rows.text, "several rows on one line, below rows that are not"));
        }
        if broken && !self.may_continue(line, rows) {
            self.end_grid()?;
            let width = rows.iter(cells).next().map_or(1, |row| row.width);
            self.above = Above::Headerless(Run::new(cells, width));
        }
        self.interrupted = false;
        let Above::Headerless(run) = &mut self.above else { return Ok(()) };
        run.add(line, rows, broken)?;
        let (height, claims) = (run.draft.rows.len(), claims_in(cells, rows.tail)?);
        if whole_grid || !claims.is_empty() {
            self.check_last_row(line, rows, height)?;
            self.end_grid_with(&claims)?;
        }
        Ok(())
    }

    /// Checks that a line which holds a whole grid or a claim does end its grid.
    fn check_last_row(&self, line: &Line<'a>, rows: Rows<'a>, height: usize) -> Step<'a> {
        let cells = self.cells;
        let is_row = |below: &Line| !below.after_blank && lone_integer(cells, below.body).is_none();
        let below = self.row_below().map(|(below, _)| below).filter(is_row);
        if let (Some(row), Some(number)) = (rows.only(cells), lone_integer(cells, rows.tail)) {
            // In `0 0 2`, only other rows can show that the last is no cell.
            let spaced = row.text.len() > row.width || row.width == 1;
            let as_cell = spaced && cells.include_digits() && number.text.len() == 1;
            if as_cell && (height == 1 || below.is_some()) {
                return Err(cells.typo(line.body));
            }
        }

        match below.and_then(|below| below.rows.filter(|&next| self.may_continue(&below, next))) {
            Some(next) if next.tail.is_empty() => Err(one_or_two(next.text)),
            _ => Ok(()),
        }
    }
}
