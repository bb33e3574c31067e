//! The text with its look-alike characters made plain, and the way back to the original's places.

use std::borrow::Cow;

use crate::grid::ReadError;

/// What is wrong, and the piece of the folded text that begins there.
#[derive(Debug)]
pub(super) struct Fault<'a> {
    at: &'a str,
    cause: String,
    /// The text has too many readings here, not too few.
    pub is_ambiguity: bool,
}

impl<'a> Fault<'a> {
    pub fn new(at: &'a str, cause: impl Into<String>) -> Self {
        Self { at, cause: cause.into(), is_ambiguity: false }
    }

    pub fn ambiguity(at: &'a str, cause: impl Into<String>) -> Self {
        Self { is_ambiguity: true, ..Self::new(at, cause) }
    }

    /// The fault of the reading that got further.
    pub fn later(self, other: Self) -> Self {
        if other.at.as_ptr() > self.at.as_ptr() { other } else { self }
    }
}

/// Where `piece`, a slice of `whole`, begins in it.
pub(super) fn offset(whole: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - whole.as_ptr().addr()
}

/// The empty slice at the end of `text`.
pub(super) fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

pub(super) struct Text<'a> {
    original: Cow<'a, str>,
    /// `None` where folding would change nothing.
    folded: Option<String>,
}

impl<'a> Text<'a> {
    pub fn new(original: Cow<'a, str>) -> Result<Self, ReadError> {
        if original.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')) {
            return Ok(Self { original, folded: None });
        }
        let mut folded = String::with_capacity(original.len());
        characters(&original).for_each(|character| folded.push_str(fold(character, &mut [0; 4])));
        let text = Self { original, folded: Some(folded) };
        if let Some(at) = text.folded().find('\0') {
            let cause = "a zero byte: this is not text in UTF-8, UTF-16 or CP949";
            return Err(text.locate(Fault::new(&text.folded()[at..], cause)));
        }
        Ok(text)
    }

    /// The same lines, ended by LF, with one kind of space and nothing invisible.
    pub fn folded(&self) -> &str {
        self.folded.as_deref().unwrap_or(&self.original)
    }

    /// Finds the fault's line and column in the original.
    pub fn locate(&self, fault: Fault<'_>) -> ReadError {
        let mut ahead = offset(self.folded(), fault.at);
        let (mut line, mut column) = (1, 1);
        for character in characters(&self.original) {
            let mut buffer = [0; 4];
            let folded = fold(character, &mut buffer);
            let Some(left) = ahead.checked_sub(folded.len()) else { break };
            ahead = left;
            (line, column) = if folded == "\n" { (line + 1, 1) } else { (line, column + 1) };
        }
        ReadError::new(line, column, fault.cause)
    }
}

/// The characters, with CR LF as one line end, and CR CR LF too (a file converted twice).
fn characters(text: &str) -> impl Iterator<Item = char> {
    text.char_indices().filter_map(|(at, character)| {
        let spare = character == '\r'
            && matches!(text.as_bytes()[at + 1..], [b'\n', ..] | [b'\r', b'\n', ..]);
        (!spare).then_some(character)
    })
}

fn fold(character: char, buffer: &mut [u8; 4]) -> &str {
    const FULL_WIDTH_SHIFT: u32 = '！' as u32 - '!' as u32;
    match character {
        ' '..='~' => character.encode_utf8(buffer),
        '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => "\n",
        // DOS's end of file, the soft hyphen, zero-width and direction marks, a stray BOM.
        '\u{1A}'
        | '\u{AD}'
        | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}'
        | '\u{FE0E}'
        | '\u{FE0F}'
        | '\u{FEFF}' => "",
        '！'..='～' => {
            char::from((character as u32 - FULL_WIDTH_SHIFT) as u8).encode_utf8(buffer)
        }
        '−' | '\u{2010}'..='\u{2015}' | '─' => "-",
        '‘' | '’' => "'",
        '“' | '”' => "\"",
        '…' => "...",
        '→' | '⇒' => "=>",
        '←' => "<-",
        '×' => "*",
        '│' => "|",
        '┌' | '┬' | '┐' | '├' | '┼' | '┤' | '└' | '┴' | '┘' => "+",
        // The Hangul filler is a letter that shows as a space.
        _ if character.is_whitespace() || character == '\u{3164}' => " ",
        _ => character.encode_utf8(buffer),
    }
}
