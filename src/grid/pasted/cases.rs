//! One reading of a text: what each line is, given the lines around it.

use std::mem;

use super::Pasted;
use super::cells::Cells;
use super::claims::{Claim, Ledger, Source, is_credible, row_or_claim};
use super::draft::claims_in;
use super::headed::{Headed, extra_row};
use super::header::{Candidate, describe, is_numeral};
use super::headerless::Run;
use super::line::{Kind, Leaning, Line, Lines};
use super::numbers::{Number, is_numbering, lone_integer};
use super::prose::Prose;
use super::rows::Rows;
use super::text::Fault;
use crate::grid::{Grid, Size};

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
        let mut lines = Lines::new(cells, text, leaning);
        // A number at the top that counts the cases is no answer.
        let count = lines.peek().and_then(|line| lone_integer(cells, line.body));
        if let Some(count) = count.filter(|count| count.value > 1 && !cells.spell(count.text))
            && cells.format.header[0].len() > 1
        {
            let all = lines.clone();
            lines.next();
            let outcome = Self::walk(cells, text, leaning, mem::replace(&mut lines, all));
            if outcome.cases.as_ref().is_ok_and(|cases| cases.len() as i64 == count.value) {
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
        let number = lone_integer(cells, line.body);
        match line.kind {
            Kind::Fence if matches!(self.above, Above::Announcement(..)) => return Ok(()),
            Kind::Fence => return self.end_grid(),
            Kind::Rule if matches!(self.above, Above::Announcement(_, false)) => return Ok(()),
            Kind::Rule => return self.begin_case(),
            Kind::Labelled if number.is_some() => self.end_grid()?,
            Kind::Labelled => self.begin_case()?,
            Kind::Content if is_numbering(cells, line.body) => return self.numbering(line),
            Kind::Content => {}
        }
        if let Some(candidate) = self.header(line) {
            return self.take_headed(line, candidate);
        }
        let mut rows = line.rows;
        if let Some(found) = rows.filter(|_| line.may_be_heading()) {
            if self.touching_width(line) == Some(found.text.len()) {
                let cause = "this could be the last row or a comment; add a header";
                return Err(Fault::new(found.text, cause));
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

    /// `1.` numbers a case, unless it is a row of the grid beside it with a typo.
    fn numbering(&mut self, line: &Line<'a>) -> Step<'a> {
        if self.touching_width(line) == Some(line.body.len()) {
            self.check_unlike_row(line)?;
        }
        self.begin_case()
    }

    fn doubt(&mut self, leaning: Leaning, at: &'a str, cause: impl FnOnce() -> String) {
        if self.leaning == Leaning::Usual && self.doubts.iter().all(|(met, _)| *met != leaning) {
            self.doubts.push((leaning, Fault::new(at, cause())));
        }
    }

    fn doubt_mark(&mut self, line: &Line<'a>) {
        if let Some((mark, at)) = line.cell_mark {
            let cause = || format!("`{mark}` could be a cell or a comment mark; add a header");
            self.doubt(Leaning::Comment(mark), at, cause);
        }
    }

    /// The width of the headerless rows directly above `line`.
    fn touching_width(&self, line: &Line<'a>) -> Option<usize> {
        self.open_width().filter(|_| !line.after_blank && !self.interrupted)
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
        (!heads || self.leaning == Leaning::HeaderIsRow).then_some((line, row.width))
    }

    /// The header that begins at `line`, unless the line is better read as a row.
    fn header(&mut self, line: &Line<'a>) -> Option<Candidate<'a>> {
        let (cells, format) = (self.cells, self.cells.format);
        let rows = line.rows.filter(|_| format.parameters.is_empty() && !line.may_be_heading());
        if rows.is_some() && self.touching_width(line).is_some() {
            return None;
        }
        let candidate = Candidate::find(cells, line, &self.lines)?;
        if rows.is_some() {
            if self.leaning == Leaning::HeaderIsRow || candidate.check(format).is_err() {
                return None;
            }
            let cause = || "these numbers could be a header or cells".to_owned();
            self.doubt(Leaning::HeaderIsRow, line.body, cause);
        } else if line.rows.is_none() && cells.has_words(candidate.rest) {
            // `0 1 2 0` is a row with a typo.
            let broken = self.touching_width(line).is_some() || candidate.check(format).is_err();
            if broken && cells.resemble_row(line.body, self.open_width()) {
                return None;
            }
        }
        Some(candidate)
    }

    fn take_headed(&mut self, line: &Line<'a>, candidate: Candidate<'a>) -> Step<'a> {
        self.end_grid()?;
        self.check_commented(line, false)?;
        let (grid, claims, lines) =
            Headed::read(self.cells, candidate, |row| self.check_commented(row, false))?;
        (self.lines, self.above) = (lines, Above::Headed);
        self.ledger.push(line.body, grid, &claims)
    }

    /// A mark that is also a cell is a comment only if every header and row has it, and without
    /// a header only if a space follows it.
    fn check_commented(&self, line: &Line<'a>, needs_space: bool) -> Step<'a> {
        let Leaning::Comment(wanted) = self.leaning else { return Ok(()) };
        let holds = line.cell_mark.is_some_and(|(mark, text)| {
            mark == wanted && (!needs_space || text[mark.len()..].starts_with(' '))
        });
        // At the very start, so that the usual reading's fault is the one reported.
        if holds { Ok(()) } else { Err(Fault::new(self.text, "not every row is a comment")) }
    }

    fn take_rows(&mut self, line: &Line<'a>, rows: Rows<'a>) -> Step<'a> {
        let (cells, format) = (self.cells, self.cells.format);
        if let (Above::Headed, Some(grid)) = (&self.above, self.ledger.last_grid()) {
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
        if broken && !matches!(&self.above, Above::Headerless(run) if run.may_continue(line, rows))
        {
            self.end_grid()?;
            let width = rows.iter(cells).next().map_or(1, |row| row.width);
            self.above = Above::Headerless(Run::new(cells, width));
        }
        self.interrupted = false;
        let Above::Headerless(run) = &mut self.above else { return Ok(()) };
        run.add(line, rows, broken)?;
        let claims = claims_in(cells, rows.tail)?;
        let (height, width) = (run.draft.rows.len(), run.draft.width);
        let goes_on = || self.row_below().is_some_and(|(below, _)| !below.after_blank);
        if let Some(number) = lone_integer(cells, rows.tail).filter(|_| !claims.is_empty()) {
            // In `0 0 2`, only other rows can show that the last is no cell.
            let as_cell = cells.include_digits() && number.text.len() == 1;
            let spaced = rows.text.len() > width || width == 1;
            if as_cell && spaced && !whole_grid && (height == 1 || goes_on()) {
                return Err(cells.typo(line.body));
            }
        } else if whole_grid && claims.is_empty() && goes_on() {
            let below = self.lines.peek().filter(|line| lone_integer(cells, line.body).is_none());
            if let Some(below) = below {
                return Err(Fault::new(below.body, "a row below a grid that is all on one line"));
            }
        }
        if whole_grid || !claims.is_empty() { self.end_grid_with(&claims) } else { Ok(()) }
    }

    /// Takes a number that stands alone; `rows` if its digits are cells.
    fn take_number(
        &mut self,
        line: &Line<'a>,
        number: Number<'a>,
        rows: Option<Rows<'a>>,
    ) -> Step<'a> {
        let Number { text, value } = number;
        let mut claim = Claim::new(text, value, Source::Bare);
        let below = self.row_below().filter(|_| self.cells.include_digits());
        let fits_below = below.is_some_and(|(_, width)| width == text.len());
        let fits_above = self.open_width() == Some(text.len()) && self.cells.include_digits();
        if let Above::Announcement(source, numbered) = self.above
            && !(fits_below && rows.is_some())
        {
            if numbered {
                self.ledger.retract();
            }
            claim = Claim::new(text, value, source);
        } else if let Some(rows) = rows {
            if self.is_row(line, number, fits_above, fits_below)? {
                return self.take_rows(line, rows);
            }
            claim.like_row = true;
        } else if fits_above && fits_below && self.touching_width(line).is_some() {
            return Err(self.cells.typo(text));
        } else if line.text.strip_prefix('#') == Some(text) && self.heads_plain_case() {
            return self.begin_case();
        } else {
            claim.like_row = fits_above || fits_below;
        }
        self.end_grid()?;
        self.ledger.claim(claim)
    }

    /// Whether an uncommented line follows, which makes `#2` a heading.
    fn heads_plain_case(&self) -> bool {
        self.lines.peek().is_some_and(|line| line.marked != Some(true) && !line.after_blank)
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
            _ if is_credible(value, row.len()) => Err(row_or_claim(text)),
            _ => Ok(true),
        }
    }

    fn take_text(&mut self, line: &Line<'a>) -> Step<'a> {
        let cells = self.cells;
        let prose = Prose::read(line.body)?;
        let numerals = cells.words(line.body).take(2).filter(|(_, word)| is_numeral(word)).count();
        let opens_with_cells = cells.words(line.body).next().is_some_and(|(_, word)| {
            !word.starts_with(|first: char| first.is_alphabetic() || ('1'..='9').contains(&first))
        });
        if !prose.is_understood() {
            self.check_unlike_row(line)?;
        } else if let Some((_, word)) = cells.words(line.body).next().filter(|_| opens_with_cells)
            && cells.resemble_row(word, self.open_width())
        {
            // A row with a typo, and its claim.
            return Err(cells.typo(line.body));
        }
        if numerals == 2 {
            let cause = format!("these numbers are not the header {}", describe(cells.format));
            return Err(Fault::new(line.body, cause));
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
        let headed = self.ledger.last_grid().filter(|_| matches!(self.above, Above::Headed));
        let above = self.open_width().or(headed.map(Grid::cols));
        let below = self.row_below().map(|(_, width)| width);
        let resembles = |beside| self.cells.resemble_row(line.body, beside);
        if resembles(above) || below != above && resembles(below) {
            return Err(self.cells.typo(line.body));
        }
        Ok(())
    }
}
