//! Reads, with any spacing, the inputs whose text is more than a header and rows of characters.
//!
//! `words` reads what a program would read from standard input, and `arguments` what a function is
//! called with. Both gather a `draft`.

mod arguments;
mod draft;
#[cfg(test)]
mod tests;
mod words;

use super::{Format, Grid, Pasted, ReadError};

/// They are all held at once, and a tiny one takes far more memory than its text.
const MOST_INPUTS: usize = 100_000;

/// The part of the text that is at fault, and why.
type Misread<'a> = (&'a str, String);

/// The text that is still to be read.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    /// Moves to the next word, or the end.
    fn skip_space(&mut self) -> &'a str {
        self.rest = self.rest.trim_start_matches(is_space);
        self.rest
    }

    fn is_at_end(&mut self) -> bool {
        self.skip_space().is_empty()
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    /// The next word, which is empty at the end.
    fn word(&mut self) -> &'a str {
        let rest = self.skip_space();
        self.take(rest.find(is_space).unwrap_or(rest.len()))
    }

    /// What is left of this line.
    fn line(&mut self) -> &'a str {
        self.take(self.rest.find('\n').unwrap_or(self.rest.len()))
    }
}

/// Files that are joined keep their byte order marks.
fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

/// Where `part`, a slice of `text`, starts in it.
fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The start of a word, short enough for a message.
fn excerpt(word: &str) -> String {
    word.chars().take(24).collect()
}

impl Format {
    /// Reads one or more inputs, one after another.
    pub(super) fn read_tokens(&self, bytes: &[u8]) -> Result<Vec<Pasted>, ReadError> {
        let text = crate::encoding::decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
        let (mut cursor, mut inputs) = (Cursor { rest: &text }, Vec::<Pasted>::new());
        let (mut line, mut counted) = (1, 0);
        loop {
            let start = offset(&text, cursor.skip_space());
            line += text[counted..start].matches('\n').count();
            counted = start;
            let (grid, claim) = self.read_input(&mut cursor).map_err(|(part, mut cause)| {
                if !inputs.is_empty() {
                    cause = format!("{cause} (a whole input ends before line {line}, so this was read as another)");
                }
                ReadError::at(&text, offset(&text, part), cause)
            })?;
            inputs.push(Pasted { grid, claim, line });
            if cursor.is_at_end() {
                return Ok(inputs);
            }
            if inputs.len() == MOST_INPUTS {
                let cause = format!("the text holds more than {MOST_INPUTS} inputs");
                return Err(ReadError::at(&text, offset(&text, cursor.rest), cause));
            }
        }
    }

    /// Reads one input, and leaves what follows it.
    pub(super) fn read_first_input(&self, text: &str) -> Result<Grid, ReadError> {
        let read = self.read_input(&mut Cursor { rest: text });
        read.map(|(grid, _)| grid)
            .map_err(|(part, cause)| ReadError::at(text, offset(text, part), cause))
    }

    /// An input, and the answer that the text claims for it.
    fn read_input<'a>(&self, cursor: &mut Cursor<'a>) -> Result<(Grid, Option<i64>), Misread<'a>> {
        match &self.call {
            Some(call) => arguments::read_calls(self, call, cursor),
            None => Ok((words::read(self, cursor)?, None)),
        }
    }
}
