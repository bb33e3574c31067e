//! The text of a puzzle file as it grows, and the keys outside its two large tables.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;

use crate::app::infer::samples::Source;
use crate::app::infer::shape::{Heading, Shape};
use crate::app::infer::statement::Limit;
use crate::input::GREATEST_NUMBER;

const OPENING: &str = "\
# This file was inferred from samples, which show a shape and no limits. Check
# each GUESS against the statement, and then delete `inferred`: until then, a
# program that fails only `differs`. A promise that the file cannot state, such
# as a lock for each key, needs `validator = \"validator.py\"`: a program that
# exits with 0 to accept an input, and with 3 to refuse it.

";

#[derive(Default)]
pub(in crate::app::infer) struct Written {
    pub text: String,
    /// The samples' range of each number that the statement must bound.
    pub seen: Vec<Limit>,
    /// The key of each rule that all the samples keep, and the rule.
    pub promises: Vec<(&'static str, String)>,
    /// What else the file takes for granted.
    pub assumptions: Vec<String>,
    /// The words of each line of the layout.
    pub layout: Vec<String>,
}

pub(super) fn quoted(text: impl Display) -> String {
    serde_json::Value::String(text.to_string()).to_string()
}

pub(super) fn array(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

pub(super) fn table(entries: &[String]) -> String {
    format!("{{ {} }}", entries.join(", "))
}

pub(super) fn range(range: &RangeInclusive<i64>) -> String {
    format!("{{ min = {}, max = {} }}", range.start(), range.end())
}

/// Down to 1, and up to twice the greatest. Whether a number may be 0, only a sample can show.
pub(super) fn widened(seen: &RangeInclusive<i64>) -> RangeInclusive<i64> {
    let twice = |end: i64| end.saturating_mul(2).clamp(-GREATEST_NUMBER, GREATEST_NUMBER);
    twice(*seen.start()).min(1).min(*seen.start())..=twice(*seen.end()).max(*seen.end()).max(3)
}

pub(super) struct File<'f, 'r, 'a> {
    pub written: Written,
    pub heading: &'f Heading,
    pub shape: &'f Shape<'r, 'a>,
}

impl File<'_, '_, '_> {
    pub fn key(&mut self, key: &str, value: impl Display) {
        _ = writeln!(self.written.text, "{key} = {value}");
    }

    pub fn guess(&mut self, words: &str) {
        if !self.heading.statement.is_confirmed {
            let lines =
                textwrap::Options::new(80).initial_indent("# GUESS: ").subsequent_indent("#   ");
            _ = writeln!(self.written.text, "{}", textwrap::fill(words, lines));
        }
    }

    /// Something that is taken for a rule, and how to change it.
    pub fn assume(&mut self, rule: &str, otherwise: &str) {
        self.guess(&format!("{rule} {otherwise}"));
        self.written.assumptions.push(rule.to_owned());
    }

    /// The statement's range of a number, or else the guess.
    pub fn limit(
        &mut self,
        name: &str,
        seen: RangeInclusive<i64>,
        guess: RangeInclusive<i64>,
    ) -> RangeInclusive<i64> {
        let (seen, stated) =
            (Limit { name: name.to_owned(), range: seen }, self.heading.statement.range_of(name));
        if stated.is_none() {
            self.guess(&format!(
                "In the samples, `{name}` is {}. Give the statement's range.",
                seen.words()
            ));
        }
        self.written.seen.push(seen);
        stated.unwrap_or(guess)
    }

    /// A rule that every sample keeps. One that may well be chance stays a comment until the user
    /// affirms it. Says whether it is in force.
    pub fn promise(
        &mut self,
        key: &'static str,
        value: impl Display,
        rule: String,
        is_likely: bool,
    ) -> bool {
        let answer = self.heading.statement.promises.iter().find(|(other, _)| *other == key);
        let holds = answer.map_or(is_likely, |&(_, holds)| holds);
        if answer.is_none() {
            let advice =
                if holds { "Delete this unless" } else { "Take the `#` off the next line if" };
            self.guess(&format!("In every sample, {rule}. {advice} the statement promises that."));
        }
        self.key(&format!("{}{key}", if holds { "" } else { "# " }), value);
        self.written.promises.push((key, rule));
        holds
    }

    pub fn heading(&mut self) {
        let Heading { name, references, samples, function, source, statement, doubts, .. } =
            self.heading;
        self.written.text += if statement.is_confirmed { "" } else { OPENING };
        self.key("format", 2);
        if !statement.is_confirmed {
            self.key("inferred", true);
            let names = self.written.seen.iter().map(|seen| seen.name.as_str());
            let names = names.filter(|name| statement.range_of(name).is_some());
            let names = names
                .flat_map(|name| if name == "side" { vec!["rows", "cols"] } else { vec![name] });
            let names = array(names.map(quoted));
            self.written.text += "# The ranges that are the statement's, such as \"rows\".\n";
            self.key("stated", names);
        }
        self.key("name", quoted(name));
        source.url.iter().for_each(|url| self.key("url", quoted(url)));
        self.key("reference", array(references.iter().map(quoted)));
        self.key("samples", array(samples.iter().map(quoted)));
        if self.shape.reading.is_call {
            self.guess(
                "The judge follows from the function's name: \"leetcode\" or \"programmers\".",
            );
            self.key(
                "judge",
                quoted(if function == "solution" { "programmers" } else { "leetcode" }),
            );
        }
        for doubt in doubts {
            self.guess(doubt);
        }
    }

    pub fn output_and_limits(&mut self) {
        if let Some(result) = self.heading.result {
            self.written.text += "\n[output]\n";
            self.key("result", quoted(result));
        }
        self.written.text += "\n[limits]\n";
        let Source { milliseconds, megabytes, .. } = self.heading.source;
        if milliseconds.is_none() {
            self.guess("Samples show no limits. Give the statement's, for C++.");
        }
        self.key("seconds", milliseconds.map_or(2.0, |time| time / 1000.0));
        self.key("megabytes", megabytes.map_or(256, |memory| memory.ceil() as u64));
    }
}
