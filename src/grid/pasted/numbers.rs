//! Numbers that stand alone, which may be answers or rows.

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
    let remark = || margin::is_remark(rest) && !cells.resemble_row(rest, None);
    (!cells.has_words(rest) || remark()).then_some(Number { text: word, value })
}
