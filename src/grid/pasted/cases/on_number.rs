//! Lines with one number: a claim, a row or the number of a case.

use super::{Above, Reader, Step};
use crate::grid::pasted::claims::{Claim, is_credible, row_or_claim};
use crate::grid::pasted::line::Line;
use crate::grid::pasted::numbers::{Number, integer, lone_integer};
use crate::grid::pasted::rows::Rows;
use crate::grid::pasted::text::Fault;
use crate::grid::{Grid, Size};

impl<'a> Reader<'a> {
    /// Whether `line` only numbers a case, as `2)`, `2.` and `#2` do, and is no row with a typo.
    pub(super) fn is_numbering(&self, line: &Line<'a>) -> bool {
        let closed = line.body.strip_prefix('(').unwrap_or(line.body).strip_suffix([')', '.', ':']);
        // Among comments, `#2` is a commented number.
        let plain = |below: Line| below.marked != Some(true) && !below.text.starts_with('#');
        let hashed =
            || line.text.strip_prefix('#').filter(|_| self.lines.peek().is_some_and(plain));
        let closed = closed.filter(|_| !self.cells.spell(line.body));
        let Some(number) = closed.or_else(hashed) else { return false };
        let width = Some(number.len() + 1);
        let below = self.row_below().filter(|(below, _)| !below.after_blank);
        let beside = self.touching_width(line) == width || below.map(|(_, width)| width) == width;
        let in_grid = beside && self.cells.resemble_row(line.text, width);
        number.len() < 3 && integer(number).is_some() && !self.cells.spell(line.text) && !in_grid
    }

    /// Takes a number that stands alone; `rows` if its digits are cells.
    pub(super) fn take_number(
        &mut self,
        line: &Line<'a>,
        number: Number<'a>,
        rows: Option<Rows<'a>>,
    ) -> Step<'a> {
        let Number { text, value } = number;

        let below = self.row_below().filter(|_| self.cells.include_digits());
        let indent = |rows: Option<Rows>| rows.map_or(0, |rows| rows.indent);
        let fits_below = below.is_some_and(|(below, width)| {
            width == text.len() && indent(below.rows) == indent(rows)
        });
        let fits_above = self.open_width() == Some(text.len())
            && self.cells.include_digits()
            && rows.is_none_or(|rows| self.may_continue(line, rows));
        if let Above::Announcement(source, numbered) = self.above
            && !(fits_below && rows.is_some())
        {
            if numbered {
                self.ledger.retract();
            }
            let listed =
                |below: Line| !below.after_blank && lone_integer(self.cells, below.body).is_some();
            let more = self.lines.peek().is_some_and(listed);
            self.above = if more { Above::Announcement(source, false) } else { Above::Boundary };
            return self.ledger.claim(Claim::new(text, value, source));
        }
        if let Some(rows) = rows {
            if self.is_row(line, number, fits_above, fits_below)? {
                return self.take_rows(line, rows);
            }
        } else if fits_above && fits_below && self.touching_width(line).is_some() {
            return Err(self.cells.typo(text));
        }
        self.end_grid()?;
        self.ledger.claim(Claim::bare(text, value, rows.is_some() || fits_above || fits_below))
    }

    /// Whether a number whose digits are cells is a row rather than a claim.
    fn is_row(
        &self,
        line: &Line<'a>,
        Number { text, value }: Number<'a>,
        fits_above: bool,
        fits_below: bool,
    ) -> Result<bool, Fault<'a>> {
        let format = self.cells.format;
        let row: Vec<u8> = text.bytes().filter_map(|byte| self.cells.get(byte)).collect();
        let is_grid = || format.allows(&Grid::new(Size::new(1, row.len()), row.clone(), vec![]));
        match (&self.above, self.ledger.last_grid()) {
            (Above::Headed, Some(grid)) if grid.cols() == row.len() => {
                let size = Size::new(grid.rows() + 1, grid.cols());
                let longer =
                    Grid::new(size, [grid.cells(), &row].concat(), grid.parameters().into());
                let doubtful = value > grid.cells().len() as i64 || format.allows(&longer);
                if doubtful { Err(row_or_claim(text)) } else { Ok(false) }
            }
            (Above::Headed, _) => Ok(false),
            _ if !format.parameters.is_empty() => Ok(false),
            // Whether it is a row in the end is for the whole run to say.
            _ if fits_above => Ok(true),
            _ if self.touching_width(line).is_some() => Ok(false),
            _ if fits_below || value == 0 && is_grid() => Ok(true),
            (Above::Boundary, None) if self.lines.peek().is_none() => Ok(true),
            _ if !is_grid() => Ok(false),
            _ if is_credible(value, row.len()) => {
                self.check_commented(line, true).and(Err(row_or_claim(text)))
            }
            _ => Ok(true),
        }
    }
}
