//! The tolerant reader: grids as people save and paste them.
//!
//! Bytes are decoded (`decode`) and folded to plain characters (`text`). Each `line` loses its
//! comment marks (`margin`) and is then `rows` of `cells`, a `header` or `prose`. `cases` walks the
//! lines and gathers `headed` and `headerless` grids, and `claims` gives each grid its answer.

mod cases;
mod cells;
mod claims;
mod decode;
mod draft;
mod headed;
mod header;
mod headerless;
mod line;
mod margin;
mod numbers;
mod prose;
mod rows;
#[cfg(test)]
mod tests;
mod text;

use std::io::{self, Read};

use super::strict::Header;
use super::{Format, Grid, ReadError};
use cases::{Outcome, Reader};
use cells::Cells;
use line::Leaning;
use text::{Fault, Text};

const MOST_BYTES: usize = 64 << 20;
const TOO_LARGE: &str = "the input is larger than 64 MiB";

/// One case of a pasted text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pasted {
    /// The grid, which is valid for its format.
    pub grid: Grid,
    /// The answer that the text gives for it. It may be wrong.
    pub claim: Option<i64>,
    /// The line on which the case starts, counted from 1.
    pub line: usize,
}

impl Format {
    /// Reads one or more grids as people paste them: in any common encoding, with or without a
    /// header, among titles, comment marks and claimed answers.
    ///
    /// ```
    /// let format = gridiff::Format::builder(b'.', b'#').marker(b'S', 1..=1).build()?;
    /// let cases = format.read("Try this:\r\n// s . #\r\n// . . .\r\n// answer: 4")?;
    /// assert_eq!(cases[0].grid.to_string(), "S.#/...");
    /// assert_eq!((cases[0].claim, cases[0].line), (Some(4), 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text holds no grid or an invalid one, can be read in two ways, has a stray line that
    /// looks like a row, or is larger than 64 MiB.
    pub fn read(&self, bytes: impl AsRef<[u8]>) -> Result<Vec<Pasted>, ReadError> {
        let bytes = bytes.as_ref();
        if bytes.len() > MOST_BYTES {
            return Err(ReadError::new(1, 1, TOO_LARGE));
        }
        if let Ok(grid) = self.parse(bytes) {
            return Ok(vec![Pasted { grid, claim: None, line: 1 }]);
        }
        let text = Text::new(decode::decode(bytes))?;
        only_reading(&Cells::new(self), text.folded(), Leaning::default())
            .map_err(|fault| self.oversized_header(bytes).unwrap_or_else(|| text.locate(fault)))
    }

    /// A header such as `1001 1` is also cells, and fails as those; its range is the likelier cause.
    fn oversized_header(&self, bytes: &[u8]) -> Option<ReadError> {
        let line = bytes.split(|&byte| byte == b'\n').next().filter(|line| line.len() < 80)?;
        let words: Vec<_> = str::from_utf8(line).ok()?.trim_end().split(' ').collect();
        let numbers = words.iter().map(|word| numbers::integer(word).filter(|&value| value > 0));
        let numbers =
            numbers.collect::<Option<Vec<_>>>().filter(|all| all.len() == self.header[0].len())?;
        let (mut header, mut column) = (Header::new(self), 1);
        for ((field, value), word) in self.header[0].iter().zip(numbers).zip(words) {
            let is_cells = word.bytes().all(|byte| self.alphabet().any(|cell| cell == byte));
            if let Err(cause) = header.set(self, field, value) {
                return is_cells.then(|| ReadError::new(1, column, cause));
            }
            column += word.len() + 1;
        }
        None
    }
}

/// Reads the text once more for each kind of doubt that it raises; at most one reading may hold.
fn only_reading<'a>(
    cells: &'a Cells<'a>,
    text: &'a str,
    leaning: Leaning,
) -> Result<Vec<Pasted>, Fault<'a>> {
    let Outcome { mut cases, doubts } = Reader::read(cells, text, leaning);
    for (leaning, doubt) in doubts {
        cases = match (cases, only_reading(cells, text, leaning)) {
            (Ok(usual), Ok(other)) => {
                if usual.iter().map(|case| &case.grid).ne(other.iter().map(|case| &case.grid)) {
                    return Err(doubt);
                }
                Ok(usual)
            }
            (Err(fault), _) | (_, Err(fault)) if fault.is_ambiguity => return Err(fault),
            (Err(_), Ok(other)) => Ok(other),
            (Err(usual), Err(other)) => Err(usual.later(other)),
            (usual, _) => usual,
        };
    }
    cases
}

/// All of `source`, unless that is more than 64 MiB.
pub(crate) fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MOST_BYTES {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, TOO_LARGE));
    }
    Ok(bytes)
}
