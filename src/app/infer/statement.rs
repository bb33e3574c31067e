//! What only the statement can tell: its limits and its promises.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::support::error::{Error, Result};
use crate::support::words::{list, number};

/// The range of one of an input's numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limit {
    pub(super) name: String,
    pub(super) range: RangeInclusive<i64>,
}

impl FromStr for Limit {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let read = || {
            let (name, range) = text.split_once('=')?;
            let (least, most) = range.split_once("..")?;
            let end = |text: &str| text.trim().replace([',', '_'], "").parse().ok();
            let range = end(least)?..=end(most)?;
            (!range.is_empty()).then(|| Self { name: name.trim().to_owned(), range })
        };
        read().ok_or_else(|| {
            "a limit is NAME=MIN..MAX with MIN at most MAX, such as rows=2..100".to_owned()
        })
    }
}

impl Limit {
    /// `2 to 4`.
    pub(super) fn words(&self) -> String {
        let (least, most) = (number(self.range.start()), number(self.range.end()));
        if least == most { least } else { format!("{least} to {most}") }
    }

    /// Whether it bounds the number of this name. Each of a square's sides bounds all of them.
    pub(super) fn bounds(&self, name: &str) -> bool {
        let is_side = ["rows", "cols"].iter().any(|side| self.name.eq_ignore_ascii_case(side));
        self.name.eq_ignore_ascii_case(name) || (name == "side" && is_side)
    }

    /// `seen` has the samples' range of each number that the format has.
    pub(super) fn check(&self, seen: &[Self]) -> Result<()> {
        let name = &self.name;
        let Some(seen) = seen.iter().find(|seen| self.bounds(&seen.name)) else {
            let names: Vec<_> = seen.iter().map(|seen| format!("`{}`", seen.name)).collect();
            return Err(Error::input(format!(
                "the input has no `{name}` to limit; it has {}",
                list(&names)
            )));
        };
        if self.range.contains(seen.range.start()) && self.range.contains(seen.range.end()) {
            return Ok(());
        }
        let (given, seen) = (self.words(), seen.words());
        Err(Error::input(format!("`{name}` cannot be {given}, since in the samples it is {seen}")))
    }
}

#[derive(Clone, Default)]
pub(super) struct Statement {
    pub limits: Vec<Limit>,
    /// The keys of the puzzle file whose rule the user has affirmed or denied.
    pub promises: Vec<(&'static str, bool)>,
    /// Whether the user has said that the file allows no more than the statement.
    pub is_confirmed: bool,
}

impl Statement {
    pub fn range_of(&self, name: &str) -> Option<RangeInclusive<i64>> {
        let ranges =
            self.limits.iter().filter(|limit| limit.bounds(name)).map(|it| it.range.clone());
        ranges.reduce(|a, b| *a.start().max(b.start())..=*a.end().min(b.end()))
    }
}
