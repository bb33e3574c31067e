//! One reading of a text: what each line is, given the lines around it.

mod on_header;
mod on_number;
mod on_rows;
mod on_text;

use std::mem;

use super::Pasted;
use super::cells::Cells;
use super::claims::{Claim, Ledger, Source};
use super::header::Candidate;
use super::headerless::Run;
use super::line::{Kind, Leaning, Line, Lines};
use super::numbers::{Number, lone_integer};
use super::rows::Rows;
use super::text::Fault;
use crate::grid::Grid;

type Step<'a> = Result<(), Fault<'a>>;

pub(super) struct Outcome<'a> {
    pub cases: Result<Vec<Pasted>, Fault<'a>>,
    /// Other ways to read the text, each with what to say if it holds as well.
    pub doubts: Vec<(Leaning, Fault<'a>)>,
}

/// What the last lines were.
enum Above<'a> {
    /// Nothing that a row could belong to.
    Boundary,
    /// A grid with all the rows that its header gives.
    Headed,
    Headerless(Run<'a>),
    /// A heading such as `Output:`, and whether its own number passed for a claim.
    Announcement(Source, bool),
}

pub(super) struct Reader<'a> {
    cells: &'a Cells<'a>,
    text: &'a str,
    leaning: Leaning,
    lines: Lines<'a>,
    ledger: Ledger<'a>,
    doubts: Vec<(Leaning, Fault<'a>)>,
    above: Above<'a>,
    /// Whether a remark has been skipped since the last row.
    interrupted: bool,
}

impl<'a> Reader<'a> {
    pub fn read(cells: &'a Cells<'a>, text: &'a str, leaning: Leaning) -> Outcome<'a> {
        let lines = Lines::new(cells, text, leaning);
        // A number at the top that counts the cases is no answer.
        let mut after_count = lines.clone();
        let count = after_count.next().and_then(|line| lone_integer(cells, line.body));
        if let Some(count) = count.filter(|count| count.value > 1 && !cells.spell(count.text)) {
            let outcome = Self::walk(cells, text, leaning, after_count);
            let may_head = cells.format.header[0].len() == 1;
            if outcome.cases.as_ref().map_or(!may_head, |cases| cases.len() as i64 == count.value) {
                return outcome;
            }
        }
        Self::walk(cells, text, leaning, lines)
    }

    fn walk(
        cells: &'a Cells<'a>,
        text: &'a str,
        leaning: Leaning,
        lines: Lines<'a>,
    ) -> Outcome<'a> {
        let (ledger, doubts, above) = (Ledger::new(text), Vec::new(), Above::Boundary);
        let mut reader =
            Self { cells, text, leaning, lines, ledger, doubts, above, interrupted: false };
        let cases = reader.take_all().and_then(|()| reader.ledger.finish());
        Outcome { cases, doubts: reader.doubts }
    }

    fn take_all(&mut self) -> Step<'a> {
        while let Some(line) = self.lines.next() {
            self.take(&line)?;
        }
        self.end_grid()?;
        if self.ledger.last_grid().is_none() {
            let empty = self.text.trim_ascii().is_empty();
            let cause = if empty { "the input is empty" } else { "the input holds no grid" };
            return Err(Fault::new(self.text, cause));
        }
        Ok(())
    }

    fn take(&mut self, line: &Line<'a>) -> Step<'a> {
        let cells = self.cells;
        self.doubt_mark(line);
        let is_all = |number: &Number| {
            line.may_be_heading() || line.rows.is_none_or(|rows| rows.text == number.text)
        };
        let number = lone_integer(cells, line.body).filter(is_all);
        match line.kind {
            Kind::Fence if matches!(self.above, Above::Announcement(..)) => return Ok(()),
            Kind::Fence => return self.end_grid(),
            Kind::Rule if matches!(self.above, Above::Announcement(_, false)) => return Ok(()),
            Kind::Rule => return self.begin_case(),
            Kind::Labelled if number.is_some() => self.end_grid()?,
            Kind::Labelled => self.begin_case()?,
            Kind::Content if self.is_numbering(line) => return self.begin_case(),
            Kind::Content => {}
        }
        if let Some(candidate) = self.header(line) {
            return self.take_headed(line, candidate);
        }
        let mut rows = line.rows;
        if let Some(found) = rows.filter(|_| line.may_be_heading()) {
            if self.open_width() == Some(found.text.len()) {
                self.end_grid()?;
                let cause = "this could be the last row or a comment; add a header";
                return Err(Fault::ambiguity(found.text, cause));
            }
            rows = None;
        }
        match (number, rows) {
            (Some(number), _) => self.take_number(line, number, rows),
            (None, Some(rows)) => self.take_rows(line, rows),
            (None, None) => self.take_text(line),
        }
    }

    fn end_grid(&mut self) -> Step<'a> {
        self.end_grid_with(&[])
    }

    fn end_grid_with(&mut self, claims: &[Claim<'a>]) -> Step<'a> {
        self.interrupted = false;
        match mem::replace(&mut self.above, Above::Boundary) {
            Above::Headerless(run) => run.settle(&mut self.ledger, claims),
            _ => Ok(()),
        }
    }

    fn begin_case(&mut self) -> Step<'a> {
        self.end_grid()?;
        self.ledger.divide();
        Ok(())
    }

    fn doubt(&mut self, leaning: Leaning, at: &'a str, cause: impl FnOnce() -> String) {
        if leaning != self.leaning && self.doubts.iter().all(|(met, _)| *met != leaning) {
            self.doubts.push((leaning, Fault::ambiguity(at, cause())));
        }
    }

    fn doubt_mark(&mut self, line: &Line<'a>) {
        if let Some((mark, at)) = line.cell_mark.filter(|_| self.leaning == Leaning::default()) {
            let cause = || format!("`{mark}` could be a cell or a comment mark; add a header");
            self.doubt(Leaning { comment: Some(mark), ..self.leaning }, at, cause);
        }
    }

    /// The width of the headerless rows directly above `line`.
    fn touching_width(&self, line: &Line<'a>) -> Option<usize> {
        self.open_width().filter(|_| !line.after_blank && !self.interrupted)
    }

    /// The grid above, if it has a header and nothing has ended its case.
    fn headed_grid(&self) -> Option<&Grid> {
        self.ledger.last_grid().filter(|_| matches!(self.above, Above::Headed))
    }

    fn may_continue(&self, line: &Line<'a>, rows: Rows<'a>) -> bool {
        matches!(&self.above, Above::Headerless(run) if run.may_continue(line, rows))
    }

    fn open_width(&self) -> Option<usize> {
        match &self.above {
            Above::Headerless(run) => Some(run.draft.width),
            _ => None,
        }
    }

    /// The next line and its width, if it is a row that no header precedes.
    fn row_below(&self) -> Option<(Line<'a>, usize)> {
        let mut lines = self.lines.clone();
        let line = lines.next().filter(|line| line.kind == Kind::Content)?;
        let row = line.rows?.only(self.cells).filter(|_| !line.may_be_heading())?;
        let heads = Candidate::find(self.cells, &line, &lines)
            .is_some_and(|header| header.check(self.cells.format).is_ok());
        (!heads || self.leaning.header_is_row).then_some((line, row.width))
    }

    /// A mark that is also a cell is a comment only if every header and row has it, and without
    /// a header only if a space follows it.
    fn check_commented(&self, line: &Line<'a>, needs_space: bool) -> Step<'a> {
        let Some(wanted) = self.leaning.comment else { return Ok(()) };
        let marked = line.cell_mark.is_some_and(|(mark, _)| mark == wanted);
        let holds = marked && (!needs_space || line.has_spaced_mark());
        // At the very start, so that the usual reading's fault is the one reported.
        if holds { Ok(()) } else { Err(Fault::new(self.text, "not every row is a comment")) }
    }
}
