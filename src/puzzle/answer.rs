//! An answer as the judge sees it.

use std::fmt;

/// The text that a program prints, or should. Two are equal if they are the same words.
#[derive(Clone, Debug, Eq, serde::Serialize)]
pub(crate) struct Answer(String);

impl Answer {
    pub fn new(text: &str) -> Self {
        Self(text.trim_ascii().to_owned())
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// Its words on one line.
    pub fn line(&self) -> String {
        self.words().collect::<Vec<_>>().join(" ")
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split_ascii_whitespace()
    }

    /// The greatest run of digits in it, or 0.
    pub fn greatest_number(&self) -> i64 {
        self.0.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).max().unwrap_or(0)
    }

    /// Its value, if it is one integer with no plus sign or leading zeros.
    pub fn number(&self) -> Option<i64> {
        self.0.parse().ok().filter(|number: &i64| number.to_string() == self.0)
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        self.words().eq(other.words())
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
