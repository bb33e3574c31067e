//! What each character is to a format: a cell, a separator or neither.

use super::numbers::integer;
use super::text::Fault;
use crate::grid::Format;

const SEPARATORS: &[u8] = b" ,;|/\"'`()[]{}";
/// Line ends that survive in a string literal or a web page.
pub(super) const WRITTEN_LINE_ENDS: [&str; 5] = ["\\n", "\\r", "<br>", "<br/>", "<br />"];

pub(super) struct Cells<'a> {
    pub format: &'a Format,
    /// The cell that each byte stands for.
    cell: [Option<u8>; 256],
    separates: [bool; 256],
}

impl<'a> Cells<'a> {
    pub fn new(format: &'a Format) -> Self {
        let mut cell = [None; 256];
        format.alphabet().for_each(|byte| cell[usize::from(byte)] = Some(byte));
        let letters = || format.alphabet().filter(u8::is_ascii_alphabetic);
        let other_case = |letter: u8| usize::from(letter ^ 0x20);
        // Where case tells two cells apart, a text in the wrong case has lost some of them.
        if letters().all(|letter| cell[other_case(letter)].is_none()) {
            letters().for_each(|letter| cell[other_case(letter)] = Some(letter));
        }
        let mut separates = [false; 256];
        for &byte in SEPARATORS {
            separates[usize::from(byte)] = cell[usize::from(byte)].is_none();
        }
        Self { format, cell, separates }
    }

    #[inline]
    pub fn get(&self, byte: u8) -> Option<u8> {
        self.cell[usize::from(byte)]
    }

    /// Whether `word` is nothing but cells.
    pub fn spell(&self, word: &str) -> bool {
        word.bytes().all(|byte| self.get(byte).is_some())
    }

    pub fn include_digits(&self) -> bool {
        self.format.alphabet().any(|cell| cell.is_ascii_digit())
    }

    /// The length of the separator with which `text` begins.
    #[inline]
    fn separator(&self, text: &[u8]) -> Option<usize> {
        match *text.first()? {
            byte if self.separates[usize::from(byte)] => Some(1),
            byte @ (b'\\' | b'<') if self.get(byte).is_none() => {
                let found = WRITTEN_LINE_ENDS.iter().find(|end| text.starts_with(end.as_bytes()));
                found.map(|end| end.len())
            }
            _ => None,
        }
    }

    /// Each word of `text`, after the separators that stand before it.
    pub fn words<'t>(&self, mut text: &'t str) -> impl Iterator<Item = (&'t str, &'t str)> {
        std::iter::from_fn(move || {
            let bytes = text.as_bytes();
            let mut start = 0;
            while let Some(length) = self.separator(&bytes[start..]) {
                start += length;
            }
            let end = (start..bytes.len()).find(|&at| self.separator(&bytes[at..]).is_some());
            let (taken, rest) = text.split_at(end.unwrap_or(bytes.len()));
            text = rest;
            (start < taken.len()).then(|| taken.split_at(start))
        })
    }

    pub fn has_words(&self, text: &str) -> bool {
        self.words(text).next().is_some()
    }

    /// Whether `text`, which is no row, is too like one to be skipped. Less is needed beside a
    /// grid that has no header to count its rows; `beside` is that grid's width.
    pub fn resemble_row(&self, text: &str, beside: Option<usize>) -> bool {
        let is_ground = |byte| self.get(byte).is_some_and(|cell| !self.format.is_marker(cell));
        let (mut all, mut known, mut ground, mut spaced) = (0, 0, false, 0);
        for (index, (gap, word)) in self.words(text).enumerate() {
            all += word.chars().count();
            known += word.bytes().filter(|&byte| self.get(byte).is_some()).count();
            ground |= word.bytes().any(is_ground);
            let whole_row = word.len() > 1 && self.spell(word) && integer(word).is_none();
            let placed = (index == 0 || gap == "/") && word.bytes().any(is_ground);
            spaced = if word.len() == 1 && self.spell(word) { spaced + 1 } else { 0 };
            if spaced == 3 || whole_row && (placed && !is_date(word) || beside == Some(word.len()))
            {
                return true;
            }
        }
        let one_typo = all > 2 && known + 1 >= all;
        let mostly_cells = ground && known * 3 >= all * 2;
        let fits = beside.is_some_and(|width| all.abs_diff(width) <= 1 && known > 0);
        one_typo || mostly_cells || fits && known * 2 >= all || (beside, all) == (Some(1), 1)
    }

    /// Why `text` is no row.
    pub fn typo<'t>(&self, text: &'t str) -> Fault<'t> {
        let stranger = self.words(text).find_map(|(_, word)| {
            let at = word.bytes().position(|byte| self.get(byte).is_none())?;
            Some((&word[at..], word[at..].chars().next()?))
        });
        match stranger {
            Some((at, found)) => Fault::new(at, self.format.unknown_cell(found)),
            None => Fault::new(text, "the cells on this line do not form rows"),
        }
    }
}

/// A day or a month, such as the `01` of `2024/01/15`.
fn is_date(word: &str) -> bool {
    word.len() == 2 && word.bytes().all(|byte| byte.is_ascii_digit())
}
