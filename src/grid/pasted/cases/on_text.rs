//! Lines of text: headings, claims, remarks, and rows with a typo.

use super::{Above, Reader, Step};
use crate::grid::Grid;
use crate::grid::pasted::header::{describe, is_numeral};
use crate::grid::pasted::line::Line;
use crate::grid::pasted::prose::{Prose, lead};
use crate::grid::pasted::text::Fault;

impl<'a> Reader<'a> {
    pub(super) fn take_text(&mut self, line: &Line<'a>) -> Step<'a> {
        let cells = self.cells;
        let prose = Prose::read(line.body)?;
        let numerals = cells.words(line.body).take(2).filter(|(_, word)| is_numeral(word)).count();
        if numerals == 2 && cells.format.parameters.is_empty() {
            return Err(cells.typo(line.body));
        } else if numerals == 2 {
            let cause = format!("these numbers are not the header {}", describe(cells.format));
            return Err(Fault::new(line.body, cause));
        } else if !prose.is_understood() {
            self.check_unlike_row(line)?;
        } else if !prose.claims.is_empty()
            && cells.resemble_row(lead(line.body), self.touching_width(line))
        {
            // A row with a typo, and its claim.
            return Err(cells.typo(line.body));
        }
        if prose.opens_case || !prose.is_understood() && line.body.ends_with(':') {
            self.begin_case()?;
        } else if prose.is_understood() {
            self.end_grid()?;
        } else {
            self.interrupted = true;
        }
        if let Some(source) = prose.announces {
            self.above = Above::Announcement(source, !prose.claims.is_empty());
        }
        prose.claims.into_iter().try_for_each(|claim| self.ledger.claim(claim))
    }

    fn check_unlike_row(&self, line: &Line<'a>) -> Step<'a> {
        // Spares most lines of text the look at their neighbours.
        let has_cells = line.body.bytes().any(|byte| self.cells.get(byte).is_some());
        if !has_cells && self.cells.words(line.body).nth(1).is_some() {
            return Ok(());
        }
        let above = self.open_width().or(self.headed_grid().map(Grid::cols));
        let below = self.row_below().map(|(_, width)| width);
        let resembles = |beside| self.cells.resemble_row(line.body, beside);
        if resembles(above) || below != above && resembles(below) {
            return Err(self.cells.typo(line.body));
        }
        Ok(())
    }
}
