//! Lines that begin with a header's numbers, which may be cells instead.

use super::{Above, Reader, Step};
use crate::grid::pasted::headed::Headed;
use crate::grid::pasted::header::Candidate;
use crate::grid::pasted::line::{Leaning, Line};
use crate::grid::pasted::rows::Rows;
use crate::grid::pasted::text::Fault;

impl<'a> Reader<'a> {
    /// The header that begins at `line`, unless the line is better read as a row.
    pub(super) fn header(&mut self, line: &Line<'a>) -> Option<Candidate<'a>> {
        let (cells, format) = (self.cells, self.cells.format);
        let rows = line.rows.filter(|_| format.parameters.is_empty() && !line.may_be_heading());
        if rows.is_some() && self.touching_width(line).is_some() {
            return None;
        }
        let candidate = Candidate::find(cells, line, &self.lines)?;
        if let Some(rows) = rows {
            let heads_nothing = || {
                cells.has_words(candidate.rest)
                    || Headed::read(cells, candidate.clone(), |_| Ok(())).is_err()
            };
            if candidate.check(format).is_err() || self.may_continue(line, rows) && heads_nothing()
            {
                return None;
            }
            if !self.must_head(line, rows, &candidate) {
                let cause = || "these numbers could be a header or cells".to_owned();
                self.doubt(Leaning { header_is_row: true, ..self.leaning }, line.body, cause);
                return (!self.leaning.header_is_row).then_some(candidate);
            }
        } else if line.rows.is_none() && cells.has_words(candidate.rest) {
            // `0 1 2 0` is a row with a typo.
            let broken = self.touching_width(line).is_some() || candidate.check(format).is_err();
            if broken && cells.resemble_row(line.body, self.open_width()) {
                return None;
            }
        }
        Some(candidate)
    }

    pub(super) fn take_headed(&mut self, line: &Line<'a>, candidate: Candidate<'a>) -> Step<'a> {
        let row = line.rows.and_then(|rows| rows.only(self.cells));
        let fits = row.zip(self.headed_grid()).is_some_and(|(row, grid)| row.width == grid.cols());
        if fits && self.cells.has_words(candidate.rest) {
            let cause = "this could be one row too many or a case on one line";
            return Err(Fault::ambiguity(line.body, cause));
        }
        self.end_grid()?;
        self.check_commented(line, false)?;
        let mut commented = self.leaning.comment.is_none() && line.has_spaced_mark();
        let (grid, claims, lines) = Headed::read(self.cells, candidate, |row| {
            commented &=
                row.has_spaced_mark() && row.cell_mark.is_some_and(|(_, from)| from == row.body);
            self.check_commented(row, false)
        })?;
        if commented {
            // Or a missing cell in each row would turn the marks into a column of walls.
            return Err(Fault::new(
                line.text,
                "the rows are commented out like the header, and too short",
            ));
        }
        (self.lines, self.above) = (lines, Above::Headed);
        self.ledger.push(line.body, grid, &claims)
    }

    /// Whether a header stands alone over rows that it cannot be one of. If they are damaged, it
    /// must not pass for a little grid of its own.
    fn must_head(&self, line: &Line<'a>, rows: Rows<'a>, candidate: &Candidate<'a>) -> bool {
        let width = |rows: Rows| rows.only(self.cells).map(|row| row.width);
        let below = self.lines.peek().and_then(|below| below.rows);
        // `11 2` could be a row and its claim, but that would end a grid, and rows follow.
        let is_no_row = width(rows).is_none() || !rows.tail.is_empty();
        below.is_some_and(|below| is_no_row || width(rows) != width(below))
            && !self.cells.has_words(candidate.rest)
            && !self.may_continue(line, rows)
    }
}
