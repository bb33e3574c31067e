//! The header's numbers, on their own lines or all on one.

use super::cells::Cells;
use super::line::{Line, Lines};
use super::margin;
use super::numbers::integer;
use super::text::{Fault, end_of, offset};
use crate::grid::strict::Header;
use crate::grid::{Field, Format, Size};

/// Lines that have the shape of a header.
#[derive(Clone)]
pub(super) struct Candidate<'a> {
    numbers: Vec<&'a str>,
    /// The header's last line, and what follows the numbers on it.
    pub last: Line<'a>,
    pub rest: &'a str,
    /// The lines after it.
    pub lines: Lines<'a>,
}

impl<'a> Candidate<'a> {
    pub fn find(cells: &Cells<'_>, first: &Line<'a>, lines: &Lines<'a>) -> Option<Self> {
        let format = cells.format;
        let wanted: usize = format.header.iter().map(Vec::len).sum();
        let (mut numbers, mut last, mut lines) = (Vec::new(), *first, lines.clone());
        if let Some(sides) = spelled_sides(cells, first) {
            return Some(Self { numbers: sides.to_vec(), last, rest: end_of(first.body), lines });
        }
        loop {
            let mut rest = last.body;
            for (_, word) in cells.words(last.body).take(wanted - numbers.len()) {
                // `01 10` is two rows, but `02 03` can only be a header.
                if !is_numeral(word) || last.rows.is_some() && integer(word).is_none() {
                    break;
                }
                numbers.push(word);
                rest = &last.body[offset(last.body, word) + word.len()..];
            }
            let spent = !cells.has_words(rest) || margin::is_remark(rest);
            if numbers.len() == wanted {
                // Rows share a line only with a whole header; a number above that is a claim.
                let whole = last.text.as_ptr() == first.text.as_ptr();
                return (spent || whole).then_some(Self { numbers, last, rest, lines });
            }
            let ends = |count| format.header[..count].iter().map(Vec::len).sum::<usize>();
            let whole_lines = (1..format.header.len()).any(|count| ends(count) == numbers.len());
            if rest.len() == last.body.len() || !whole_lines || !spent {
                return None;
            }
            last = lines.next()?;
        }
    }

    /// The numbers, if each is in its range.
    pub fn check(&self, format: &Format) -> Result<Header, Fault<'a>> {
        let mut header = Header::new(format);
        let mut fault = None;
        for (field, &word) in format.header.iter().flatten().zip(&self.numbers) {
            let value = word.parse().map_err(|_| Fault::new(word, "this number is too large"))?;
            let complaint = header.set(format, field, value).err();
            let is_side = !matches!(field, Field::Parameter(_));
            fault = fault.or(complaint.map(|cause| (word, cause, is_side)));
        }
        let Some((word, mut cause, is_side)) = fault else { return Ok(header) };
        if is_side && format.admits(Size::new(header.size.cols, header.size.rows)) {
            cause.push_str(SWAPPED);
        }
        Err(Fault::new(word, cause))
    }
}

pub(super) const SWAPPED: &str = "; are the header's numbers swapped?";

pub(super) fn is_numeral(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// The numbers of `2x3` or `N = 2, M = 3`. Only sides are read so, since the rows confirm them.
fn spelled_sides<'a>(cells: &Cells<'_>, line: &Line<'a>) -> Option<[&'a str; 2]> {
    let text = line.body;
    if line.rows.is_some() || !cells.format.parameters.is_empty() || text.len() > 40 {
        return None;
    }
    let side = |word: &'a str| Some(word.trim_ascii()).filter(|word| integer(word) > Some(0));
    if let Some((first, second)) = text.split_once(['x', 'X', '*'])
        && !cells.resemble_row(text, None)
    {
        return Some([side(first)?, side(second)?]);
    }
    let mut words = text.split([' ', ',', '=']).filter(|word| !word.is_empty());
    let mut named = || words.next().filter(|name| name.len() == 1).and(side(words.next()?));
    let sides = [named()?, named()?];
    (words.next().is_none() && text.matches('=').count() == 2).then_some(sides)
}

/// The header as a reader would describe it: `K / columns rows`.
pub(super) fn describe(format: &Format) -> String {
    let line = |fields: &Vec<Field>| {
        let names = fields.iter().map(|field| match field {
            Field::Rows => "rows",
            Field::Cols => "columns",
            Field::Parameter(name) => name,
        });
        names.collect::<Vec<_>>().join(" ")
    };
    format!("`{}`", format.header.iter().map(line).collect::<Vec<_>>().join(" / "))
}
