//! Numbers that stand alone, which may be answers, rows or the numbering of cases.

use super::cells::Cells;
use super::margin;
use super::text::offset;

/// A number as a program prints it. With a leading zero it is a row, if anything.
pub(super) fn integer(word: &str) -> Option<i64> {
    let padded = word.len() > 1 && word.starts_with('0');
    if padded { None } else { word.parse().ok() }
}

#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    pub text: &'a str,
    pub value: i64,
}

/// The number that is all of `text`, but for separators, emphasis and a comment.
pub(super) fn lone_integer<'a>(cells: &Cells<'_>, text: &'a str) -> Option<Number<'a>> {
    let (_, word) = cells.words(text).next()?;
    let rest = &text[offset(text, word) + word.len()..];
    let value = integer(word.trim_end_matches("**"))?;
    (!cells.has_words(rest) || margin::is_remark(rest)).then_some(Number { text: word, value })
}

/// Whether `text` only numbers a case, as `2)`, `(2)` and `2.` do.
pub(super) fn is_numbering(cells: &Cells<'_>, text: &str) -> bool {
    let number = text.strip_prefix('(').unwrap_or(text).strip_suffix([')', '.', ':']);
    let short = number.is_some_and(|number| number.len() < 3 && integer(number).is_some());
    short && !cells.spell(text)
}
