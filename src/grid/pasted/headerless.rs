//! Rows with no header, where only the format's rules can tell where a grid begins and ends.

use std::ops::Range;

use super::cells::Cells;
use super::claims::{Claim, Ledger, is_credible, row_or_claim};
use super::draft::{Draft, misfit};
use super::line::Line;
use super::numbers::integer;
use super::rows::Rows;
use super::text::Fault;
use crate::grid::{Format, Grid, Size};

/// Rows of one width, with nothing firmer between them than blank lines or remarks.
pub(super) struct Run<'a> {
    cells: &'a Cells<'a>,
    pub draft: Draft<'a>,
    /// The rows that follow a blank line.
    breaks: Vec<usize>,
    /// Whether each row has a line to itself; only then can one be a bare answer.
    row_a_line: bool,
}

/// One way to make grids of some rows; each comes with its first row.
enum Arrangement<'a> {
    Grids(Vec<(usize, Grid)>),
    Invalid(Fault<'a>),
}

impl<'a> Run<'a> {
    pub fn new(cells: &'a Cells<'a>, width: usize) -> Self {
        Self { cells, draft: Draft::new(cells, width), breaks: Vec::new(), row_a_line: true }
    }

    /// Whether these rows, which follow a blank line, could belong to the same grid.
    pub fn may_continue(&self, line: &Line<'a>, rows: Rows<'a>) -> bool {
        rows.only(self.cells).is_some_and(|row| row.width == self.draft.width)
            && self.draft.matches(line, rows)
            && self.draft.rows.len() <= self.format().largest().rows
    }

    pub fn add(&mut self, line: &Line<'a>, rows: Rows<'a>, broken: bool) -> Result<(), Fault<'a>> {
        self.draft.admit(line, rows)?;
        if broken && !self.draft.rows.is_empty() {
            self.breaks.push(self.draft.rows.len());
        }
        let (width, most) = (self.draft.width, self.format().largest().rows);
        for row in rows.iter(self.cells) {
            if row.width != width {
                return Err(misfit(self.cells, row, width, &format!("the first has {width}")));
            }
            // Two more lines may yet turn out to be answers.
            if self.draft.rows.len() - self.breaks.last().unwrap_or(&0) == most + 2 {
                return Err(Fault::new(row.text, format!("the grid has more than {most} rows")));
            }
            self.row_a_line &= row.text.len() == rows.text.len();
            self.draft.push(row);
        }
        Ok(())
    }

    /// Enters the grids in the ledger, the last one with the claims on its line.
    pub fn settle(self, ledger: &mut Ledger<'a>, own: &[Claim<'a>]) -> Result<(), Fault<'a>> {
        let height = self.draft.rows.len();
        let mut rows = 0..height;
        let mut best = self.arrange(rows.clone())?;
        let (first, last) = (self.number(0), self.number(height - 1).filter(|_| own.is_empty()));
        let trims = [(None, last), (first, None), (first, last)];
        for (index, (above, below)) in trims.into_iter().enumerate() {
            let count = usize::from(above.is_some()) + usize::from(below.is_some());
            if count != 1 + index / 2 || count >= height {
                continue;
            }
            let trimmed = usize::from(above.is_some())..height - usize::from(below.is_some());
            if let found @ Arrangement::Grids(_) = self.arrange(trimmed.clone())? {
                if matches!(best, Arrangement::Grids(_)) {
                    let row = if trimmed.end == rows.end { 0 } else { height - 1 };
                    return Err(row_or_claim(self.draft.rows[row]));
                }
                (best, rows) = (found, trimmed);
            }
        }
        let grids = match best {
            Arrangement::Grids(grids) => grids,
            Arrangement::Invalid(fault) => return Err(fault),
        };
        first.filter(|_| rows.start > 0).map_or(Ok(()), |claim| ledger.claim(claim))?;
        let count = grids.len();
        for (index, (row, grid)) in grids.into_iter().enumerate() {
            ledger.push(self.draft.rows[row], grid, if index + 1 == count { own } else { &[] })?;
        }
        last.filter(|_| rows.end < height).map_or(Ok(()), |claim| ledger.claim(claim))
    }

    fn format(&self) -> &'a Format {
        self.cells.format
    }

    /// The claim that this row is, if it is no row. A `0` is always a row.
    fn number(&self, row: usize) -> Option<Claim<'a>> {
        let text = self.draft.rows.get(row).filter(|_| self.row_a_line)?;
        let cells = self.draft.rows.len() * self.draft.width;
        let value = integer(text).filter(|&value| value > 0 && is_credible(value, cells))?;
        Some(Claim::bare(text, value, true))
    }

    /// One grid of all these rows, or else as many as the breaks allow; an error if both can be.
    fn arrange(&self, rows: Range<usize>) -> Result<Arrangement<'a>, Fault<'a>> {
        let grid = |rows| self.draft.grid(rows, Vec::new());
        let breaks = || self.breaks.iter().copied().filter(|&at| rows.start < at && at < rows.end);
        let whole = match grid(rows.clone()) {
            Ok(whole) => {
                let divisible = breaks().next().is_some() && self.has_markers_for_two(&whole);
                return match breaks().find(|&at| divisible && self.may_part(&rows, at)) {
                    Some(at) => Err(one_or_two(self.draft.rows[at])),
                    None => Ok(Arrangement::Grids(vec![(rows.start, whole)])),
                };
            }
            Err(fault) => fault,
        };
        let edges: Vec<_> = [rows.start].into_iter().chain(breaks()).chain([rows.end]).collect();
        let blocks = || edges.windows(2).map(|pair| pair[0]..pair[1]);
        let last_start = self.gather(&mut blocks().rev()).map_or(rows.start, |block| block.start);
        let mut grids: Vec<(usize, Grid)> = Vec::new();
        let mut blocks = blocks().peekable();
        while let Some(Range { start, end: first_end }) = blocks.peek().cloned() {
            let end =
                self.gather(&mut blocks).map(|block| block.end).filter(|&end| end <= last_start);
            let end =
                end.unwrap_or_else(|| blocks.by_ref().last().map_or(rows.end, |block| block.end));
            let part = match grid(start..end) {
                Ok(part) => part,
                Err(_) if grids.is_empty() => return Ok(Arrangement::Invalid(whole)),
                Err(fault) => return Ok(Arrangement::Invalid(fault)),
            };
            if grids.last().is_some_and(|&(above, _)| grid(above..first_end).is_ok()) {
                return Err(one_or_two(self.draft.rows[start]));
            }
            grids.push((start, part));
        }
        Ok(Arrangement::Grids(grids))
    }

    /// Takes blocks of rows until they have the markers that a grid needs, and gives the last.
    fn gather(&self, blocks: &mut impl Iterator<Item = Range<usize>>) -> Option<Range<usize>> {
        let markers = &self.format().markers;
        let mut missing: Vec<_> = markers.iter().map(|marker| *marker.count.start()).collect();
        blocks.find(|block| {
            for (missing, marker) in missing.iter_mut().zip(markers).filter(|(n, _)| **n > 0) {
                let cells = self.draft.cells_of(block.clone()).iter();
                *missing -= cells.filter(|&&cell| cell == marker.cell).take(*missing).count();
            }
            missing.iter().all(|&missing| missing == 0)
        })
    }

    fn has_markers_for_two(&self, grid: &Grid) -> bool {
        let mut markers = self.format().markers.iter();
        markers.all(|marker| grid.positions(marker.cell).count() / 2 >= *marker.count.start())
    }

    /// Whether the pinned cells let one grid end and another begin at a break, perhaps with a
    /// bare answer between. It costs little for each break, where validating both parts would not.
    fn may_part(&self, rows: &Range<usize>, at: usize) -> bool {
        let pins_hold = |rows: Range<usize>| {
            let size = Size::new(rows.len(), self.draft.width);
            let pinned = self.format().pinned(size).filter(|_| self.format().admits(size));
            pinned.is_some_and(|pinned| {
                pinned.iter().all(|&(index, cell)| self.draft.cells_of(rows.clone())[index] == cell)
            })
        };
        (pins_hold(rows.start..at)
            || self.number(at - 1).is_some() && pins_hold(rows.start..at - 1))
            && (pins_hold(at..rows.end) || self.number(at).is_some() && pins_hold(at + 1..rows.end))
    }
}

pub(super) fn one_or_two(row: &str) -> Fault<'_> {
    let cause = "this row could go on with the grid above or begin another; \
                 add a header, or put `---` between grids";
    Fault::ambiguity(row, cause)
}
