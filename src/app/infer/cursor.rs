//! Reads the lines of a sample by one layout.

use super::reading::{Case, Table, characters, whole_number};
use crate::input::Framing;
use crate::support::words::{count, excerpt};

pub(super) struct Line<'a> {
    pub number: usize,
    pub words: Vec<&'a str>,
}

/// How to read one part of a case. A place is that of one of the numbers before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Numbers(usize),
    Grid { size: Size, spaced: bool },
    List { length_at: usize, width: usize },
    Text { length_at: Option<usize> },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Size {
    Given { rows: usize, cols: usize, layers: Option<usize> },
    Fixed { rows: usize, cols: usize },
}

pub(super) fn lines_of(text: &str) -> Vec<Line<'_>> {
    let line =
        |(line, number): (_, _)| Line { number, words: str::split_whitespace(line).collect() };
    text.lines().zip(1..).map(line).filter(|line| !line.words.is_empty()).collect()
}

impl<'a> Line<'a> {
    pub fn numbers(&self) -> Option<Vec<i64>> {
        self.words.iter().copied().map(whole_number).collect()
    }

    pub fn cells(&self, spaced: bool) -> Option<Vec<&'a str>> {
        let cells = match self.words[..] {
            _ if spaced => self.words.clone(),
            [word] => characters(word),
            _ => return None,
        };
        cells.iter().all(|cell| cell.is_ascii()).then_some(cells)
    }
}

/// A line's number, and why it does not fit.
type Miss = (usize, String);

#[derive(Clone, Copy)]
pub(super) struct Cursor<'l, 'a> {
    pub lines: &'l [Line<'a>],
    /// The number of the line after the last.
    end: usize,
}

impl<'l, 'a> Cursor<'l, 'a> {
    pub fn new(lines: &'l [Line<'a>]) -> Self {
        Self { lines, end: lines.last().map_or(1, |line| line.number + 1) }
    }

    pub fn after(self, lines: usize) -> Self {
        Self { lines: &self.lines[lines..], ..self }
    }

    fn line_number(&self) -> usize {
        self.lines.first().map_or(self.end, |line| line.number)
    }

    pub fn input(
        mut self,
        framing: Option<&Framing>,
        steps: &[Step],
    ) -> Result<Vec<Case<'a>>, Miss> {
        let wanted = if framing == Some(&Framing::Counted) { self.numbers(1)?[0] } else { 1 };
        let mut cases = Vec::new();
        while cases.is_empty()
            || match framing {
                Some(Framing::EndedBy(closing)) => self
                    .take(String::new, |line| (line.words.join(" ") == *closing).then_some(()))
                    .is_err(),
                Some(Framing::EndOfFile) => !self.lines.is_empty(),
                _ => cases.len() as i64 != wanted,
            }
        {
            let (mut case, lines) = (Case::default(), self.lines);
            steps.iter().try_for_each(|&step| self.step(step, &mut case))?;
            let pairs = lines.windows(2).take(lines.len() - self.lines.len());
            case.gaps = pairs.map(|pair| pair[1].number > pair[0].number + 1).collect();
            cases.push(case);
        }
        match self.lines.first() {
            Some(line) => {
                Err((line.number, "expected the input to end before this line".to_owned()))
            }
            None => Ok(cases),
        }
    }

    pub fn step(&mut self, step: Step, case: &mut Case<'a>) -> Result<(), Miss> {
        let (line, numbers) = (self.line_number(), &case.numbers);
        let length = |place: usize, least: usize| {
            let length = usize::try_from(numbers[place]).ok().filter(|&length| length >= least);
            length.ok_or_else(|| (line - 1, format!("{} is no size", numbers[place])))
        };
        let table = match step {
            Step::Numbers(length) => {
                let more = self.numbers(length)?;
                case.numbers.extend(more);
                Table::new()
            }
            Step::Grid { size: Size::Fixed { rows, cols }, spaced } => {
                self.rows(rows, cols, spaced)?
            }
            Step::Grid { size: Size::Given { rows, cols, layers }, spaced } => {
                let layers = layers.map_or(Ok(1), |place| length(place, 1))?;
                self.rows(length(rows, 1)?.saturating_mul(layers), length(cols, 1)?, spaced)?
            }
            Step::List { length_at, width } => {
                let is_field = |word: &&str| word.len() == 1 || whole_number(word).is_some();
                let fits =
                    |line: &Line<'_>| line.words.len() == width && line.words.iter().all(is_field);
                let wanted = || format!("a record of {}", count(width, "word"));
                let record = |_| self.take(wanted, |line| fits(line).then(|| line.words.clone()));
                (0..length(length_at, 0)?).map(record).collect::<Result<_, _>>()?
            }
            Step::Text { length_at: Some(place) } => self.rows(1, length(place, 1)?, false)?,
            Step::Text { length_at: None } => {
                vec![self.take(|| "one word".to_owned(), |line| line.cells(false))?]
            }
        };
        case.tables.push(table);
        Ok(())
    }

    fn take<T>(
        &mut self,
        wanted: impl FnOnce() -> String,
        read: impl FnOnce(&Line<'a>) -> Option<T>,
    ) -> Result<T, Miss> {
        let Some(value) = self.lines.first().and_then(read) else {
            let found = |line: &Line<'_>| format!("`{}`", excerpt(&line.words.join(" ")));
            let found = self.lines.first().map_or("the end of the file".to_owned(), found);
            return Err((self.line_number(), format!("expected {}, but found {found}", wanted())));
        };
        *self = self.after(1);
        Ok(value)
    }

    fn numbers(&mut self, length: usize) -> Result<Vec<i64>, Miss> {
        let wanted = || count(length, "whole number");
        self.take(wanted, |line| (line.words.len() == length).then(|| line.numbers())?)
    }

    fn rows(&mut self, rows: usize, cols: usize, spaced: bool) -> Result<Table<'a>, Miss> {
        let wanted = || format!("a row of {} in ASCII", count(cols, "cell"));
        let row = |_| self.take(wanted, |line| line.cells(spaced).filter(|it| it.len() == cols));
        (0..rows).map(row).collect()
    }
}
