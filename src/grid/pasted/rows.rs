//! The rows on one line, however their cells are separated.

use super::cells::{Cells, WRITTEN_LINE_ENDS};
use super::numbers::integer;
use super::text::offset;
use super::{margin, prose};

/// What separates two words. Where a line has two kinds, the stronger one ends a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    Space,
    Comma,
    Pipe,
    Semicolon,
    RowEnd,
}

impl Gap {
    fn of(gap: &str) -> Self {
        let kind = |byte| match byte {
            b',' => Self::Comma,
            b'|' => Self::Pipe,
            b';' => Self::Semicolon,
            b'/' | b']' | b'}' | b')' => Self::RowEnd,
            _ if WRITTEN_LINE_ENDS.iter().any(|end| end.as_bytes()[0] == byte) => Self::RowEnd,
            _ => Self::Space,
        };
        gap.bytes().map(kind).max().unwrap_or(Self::Space)
    }
}

/// How many of a table's columns `gap` crosses.
fn columns(gap: &str) -> usize {
    gap.bytes().filter(|byte| b",;|".contains(byte)).count()
}

/// One row: its text from the first cell to the last, and the number of cells.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub text: &'a str,
    pub width: usize,
}

/// A line that holds cells.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    /// From the first cell to the last.
    pub text: &'a str,
    /// A claim or a comment after the cells; empty without one.
    pub tail: &'a str,
    /// The number of empty table cells before the first.
    pub indent: usize,
    /// The first empty table cell between two cells.
    pub hole: Option<&'a str>,
    /// The weakest gap that ends a row.
    row_end: Gap,
}

impl<'a> Rows<'a> {
    /// The rows that `line` consists of, if it does.
    pub fn find(cells: &Cells<'_>, line: &'a str) -> Option<Self> {
        let end = end_of_cells(cells, line)?;
        let mut tail = &line[end..];
        if !cells.has_words(tail) {
            tail = &tail[..0];
        } else if !margin::is_remark(tail) && !prose::opens_with_claim(cells, tail) {
            return None;
        }
        let mut words = cells.words(&line[..end]);
        let (padding, first) = words.next()?;
        let (mut weakest, mut single, mut hole) = (Gap::RowEnd, first.len() == 1, None);
        for (gap, word) in words {
            let kind = Gap::of(gap);
            weakest = weakest.min(kind);
            single &= word.len() == 1;
            hole = hole.or((kind != Gap::RowEnd && columns(gap) > 1).then_some(gap));
        }
        let row_end = match weakest {
            _ if !single => Gap::Space,
            Gap::Space => Gap::Comma,
            Gap::Comma => Gap::Pipe,
            Gap::Pipe => Gap::Semicolon,
            Gap::Semicolon | Gap::RowEnd => Gap::RowEnd,
        };
        let text = &line[padding.len()..end];
        Some(Self { text, tail, indent: columns(padding), hole, row_end })
    }

    pub fn iter(self, cells: &Cells<'_>) -> impl Iterator<Item = Row<'a>> {
        let mut words = cells.words(self.text).peekable();
        std::iter::from_fn(move || {
            let (_, first) = words.next()?;
            let (mut last, mut width) = (first, first.len());
            while let Some((_, word)) = words.next_if(|(gap, _)| Gap::of(gap) < self.row_end) {
                (last, width) = (word, width + word.len());
            }
            let end = offset(self.text, last) + last.len();
            Some(Row { text: &self.text[offset(self.text, first)..end], width })
        })
    }

    /// The row, if there is just one.
    pub fn only(self, cells: &Cells<'_>) -> Option<Row<'a>> {
        self.iter(cells).next().filter(|row| row.text.len() == self.text.len())
    }

    pub fn are_even(self, cells: &Cells<'_>) -> bool {
        let mut widths = self.iter(cells).map(|row| row.width);
        let first = widths.next();
        widths.all(|width| Some(width) == first)
    }
}

/// Where the leading cells of `line` end, if there are any.
fn end_of_cells(cells: &Cells<'_>, line: &str) -> Option<usize> {
    let end_of = |word: &str| offset(line, word) + word.len();
    let (mut first, mut last, mut before_last) = (None, None, None);
    let mut more = false;
    for (gap, word) in cells.words(line) {
        let length = word.bytes().take_while(|&byte| cells.get(byte).is_some()).count();
        more = length < word.len() || first.is_some() && gap.contains("//");
        // A claim may touch the row, as in `...=>4`, but `15` and `Case` begin with no row.
        let touching = length > 0 && word[length..].starts_with(|c: char| !c.is_alphanumeric());
        if !more || touching && !gap.contains("//") {
            first = first.or(Some(&word[..length]));
            before_last = last.replace((gap, &word[..length]));
        }
        if more {
            break;
        }
    }
    let (first, (gap, last)) = (first?, last?);
    // The last word is no row if it is of another length and reads as `11` or as `# comment`.
    let claim = !more && integer(last).is_some_and(|value| (1..100).contains(&value));
    let odd = last.len() != first.len() && Gap::of(gap) == Gap::Space;
    match before_last {
        Some((_, word)) if odd && (claim || more && margin::mark(last) == Some(last)) => {
            Some(end_of(word))
        }
        _ => Some(end_of(last)),
    }
}
