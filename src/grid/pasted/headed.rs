//! A grid under a header, which says how many rows to take and how wide they are.

use super::cells::Cells;
use super::claims::Claim;
use super::draft::{Draft, claims_in, misfit};
use super::header::{Candidate, SWAPPED, describe, is_numeral};
use super::line::{Kind, Line, Lines};
use super::margin;
use super::prose::Prose;
use super::rows::Rows;
use super::text::{Fault, end_of};
use crate::grid::strict::Header;
use crate::grid::{Grid, Size};

pub(super) struct Headed<'a> {
    cells: &'a Cells<'a>,
    size: Size,
    draft: Draft<'a>,
    claims: Vec<Claim<'a>>,
}

/// The grid, the claims on its lines, and the lines after it.
type Found<'a> = (Grid, Vec<Claim<'a>>, Lines<'a>);

impl<'a> Headed<'a> {
    /// Reads the rows that follow a header. `vet` sees each line of them.
    pub fn read(
        cells: &'a Cells<'a>,
        candidate: Candidate<'a>,
        mut vet: impl FnMut(&Line<'a>) -> Result<(), Fault<'a>>,
    ) -> Result<Found<'a>, Fault<'a>> {
        let Header { size, parameters } = candidate.check(cells.format)?;
        let Candidate { mut last, rest, mut lines, .. } = candidate;
        let mut this =
            Self { cells, size, draft: Draft::new(cells, size.cols), claims: Vec::new() };
        this.take_rest(&last, rest)?;
        while this.draft.rows.len() < size.rows {
            let Some(line) = lines.next() else {
                return Err(this.missing_row(end_of(last.text), "the input ends"));
            };
            if let Some(rows) = line.rows.filter(|&rows| !this.is_heading(&line, rows)) {
                vet(&line)?;
                this.take(&line, rows, false)?;
            } else {
                this.skip(&line, &last, &lines)?;
                continue;
            }
            last = line;
        }
        Ok((this.draft.grid(0..size.rows, parameters)?, this.claims, lines))
    }

    fn is_heading(&self, line: &Line<'a>, rows: Rows<'a>) -> bool {
        line.may_be_heading() && rows.text.len() != self.size.cols
    }

    /// Takes what follows the header on its own line.
    fn take_rest(&mut self, line: &Line<'a>, rest: &'a str) -> Result<(), Fault<'a>> {
        let cells = self.cells;
        let Some((_, word)) = cells.words(rest).next() else { return Ok(()) };
        let remark = margin::is_remark(rest);
        match Rows::find(cells, rest).filter(|_| !remark || cells.spell(word)) {
            Some(rows) if !rest.contains("//") || rows.tail.contains("//") => {
                return self.take(line, rows, true);
            }
            _ if remark => {}
            _ if cells.resemble_row(rest, Some(self.size.cols)) => return Err(cells.typo(rest)),
            _ if is_numeral(word) => {
                let cause =
                    format!("one number too many for the header {}", describe(cells.format));
                return Err(Fault::new(word, cause));
            }
            _ => {}
        }
        self.claims = Prose::read(rest)?.claims;
        Ok(())
    }

    fn take(&mut self, line: &Line<'a>, rows: Rows<'a>, inline: bool) -> Result<(), Fault<'a>> {
        let Size { rows: height, cols: width } = self.size;
        self.draft.admit(line, rows)?;
        for row in rows.iter(self.cells) {
            let taken = self.draft.rows.len();
            if taken == height {
                return Err(extra_row(row.text, height));
            }
            // With one column, all cells in a run is just what a swapped header looks like.
            let apart = inline && row.text.len() > row.width;
            let runs_on = taken == 0 && row.width == self.size.cells() && (width > 1 || apart);
            if row.width != width && !runs_on {
                let swapped = if taken == 0 && row.width == height { SWAPPED } else { "" };
                let authority = format!("the header gives {width}{swapped}");
                return Err(misfit(self.cells, row, width, &authority));
            }
            self.draft.push(row);
        }
        let claims = claims_in(self.cells, rows.tail)?;
        if !claims.is_empty() && self.draft.rows.len() < height {
            return Err(self.missing_row(rows.tail.trim_ascii(), "an answer comes"));
        }
        self.claims.extend(claims);
        Ok(())
    }

    /// Passes over a title above the first row, or a comment between rows that are not comments.
    fn skip(
        &mut self,
        line: &Line<'a>,
        last: &Line<'a>,
        lines: &Lines<'a>,
    ) -> Result<(), Fault<'a>> {
        let cells = self.cells;
        let above = self.draft.rows.is_empty();
        if line.kind == Kind::Fence || line.kind == Kind::Rule {
            return if above { Ok(()) } else { Err(self.missing_row(line.text, "the grid ends")) };
        }
        let prose = Prose::read(line.body)?;
        if !prose.is_understood() && cells.resemble_row(line.body, Some(self.size.cols)) {
            return Err(cells.typo(line.body));
        }
        let numeric = cells.words(line.body).next().is_some_and(|(_, word)| is_numeral(word));
        let comment = line.marked == Some(true) && last.marked == Some(false);
        if !numeric && prose.claims.is_empty() && (comment || above && lines.peek().is_some()) {
            Ok(())
        } else if numeric || prose.is_understood() {
            Err(self.missing_row(line.body, "the grid ends"))
        } else {
            Err(cells.typo(line.body))
        }
    }

    fn missing_row(&self, at: &'a str, event: &str) -> Fault<'a> {
        let (row, rows) = (self.draft.rows.len() + 1, self.size.rows);
        Fault::new(at, format!("{event} before row {row} of the {rows} that the header gives"))
    }
}

pub(super) fn extra_row(at: &str, rows: usize) -> Fault<'_> {
    Fault::new(at, format!("a row after the {rows} that the header gives"))
}
