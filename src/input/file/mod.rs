//! Parses a puzzle file into its format and its other settings.
//!
//! Every error is reported with its line.

mod cells;
mod contents;
mod context;
mod input;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use context::{Context, FileError, error_at, span};
use serde::Deserialize;
use toml::Spanned;

use super::{Format, OnlineJudge, ResultKind};
use crate::support::names::check_file_name;
use crate::support::versioned;

/// What a puzzle file says. Nothing here has looked at the files that it names.
#[derive(Clone, Debug)]
pub(crate) struct Description {
    pub name: Spanned<String>,
    pub format: Format,
    /// Whether the format is a guess, which may allow inputs that the statement forbids.
    pub is_inferred: bool,
    /// The limits of such a format that are the statement's, by name.
    pub stated: Vec<String>,
    pub title: Option<String>,
    /// The title in the judge's own language, where that is another.
    pub original_title: Option<String>,
    pub url: Option<String>,
    /// The rule, in a few sentences.
    pub rule: Option<String>,
    pub judge: Option<OnlineJudge>,
    /// The limits for C++, where the file states them.
    pub time: Option<Duration>,
    pub memory_mb: Option<u64>,
    /// Whether slower languages get more time.
    pub extra_time: bool,
    pub output: OutputTable,
    /// A built-in puzzle has none.
    pub references: Vec<Spanned<PathBuf>>,
    pub generators: Vec<Spanned<PathBuf>>,
    pub validator: Option<Spanned<PathBuf>>,
    pub samples: Vec<Spanned<PathBuf>>,
    /// What is allowed, but probably not meant; each with its line.
    pub warnings: Vec<String>,
}

/// How answers are written and checked.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OutputTable {
    /// What is printed where there is no answer, if that is not -1.
    pub impossible: Option<Spanned<String>>,
    /// One case's line, with `{answer}` and perhaps `{case}` in it.
    pub label: Option<Spanned<String>>,
    /// A program that judges an output, where many are right.
    pub checker: Option<Checker>,
    result: Option<Spanned<ResultKind>>,
    /// Whether the items of a function's list may come in any order.
    any_order: Option<Spanned<bool>>,
    /// Inputs with a greater answer are skipped.
    pub at_most: Option<Spanned<i64>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "{ program = \"check.py\", convention = \"testlib\" }")]
pub(crate) struct Checker {
    pub program: Spanned<PathBuf>,
    pub convention: Convention,
}

/// How a checker is called, and what its exit code means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Convention {
    Testlib,
    Kattis,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    #[serde(rename = "format")]
    version: i64,
    name: Spanned<String>,
    inferred: Option<Spanned<bool>>,
    stated: Option<Spanned<Vec<String>>>,
    title: Option<Spanned<String>>,
    original_title: Option<Spanned<String>>,
    url: Option<Spanned<String>>,
    rule: Option<Spanned<String>>,
    judge: Option<Spanned<OnlineJudge>>,
    reference: Option<Spanned<Sources>>,
    generator: Option<Spanned<Sources>>,
    validator: Option<Spanned<PathBuf>>,
    #[serde(default)]
    samples: Vec<Spanned<PathBuf>>,
    input: Option<Spanned<input::Input>>,
    cells: Option<Spanned<cells::Cells>>,
    output: Option<Spanned<OutputTable>>,
    #[serde(default)]
    limits: Limits,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a source file, or a list of them")]
enum Sources {
    One(PathBuf),
    Several(Vec<PathBuf>),
}

impl Sources {
    fn of(key: Option<Spanned<Self>>) -> Vec<Spanned<PathBuf>> {
        let Some(key) = key else { return Vec::new() };
        let (span, paths) = (key.span(), key.into_inner());
        let paths = match paths {
            Self::One(path) => vec![path],
            Self::Several(paths) => paths,
        };
        paths.into_iter().map(|path| Spanned::new(span.clone(), path)).collect()
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Limits {
    seconds: Option<Spanned<f64>>,
    megabytes: Option<Spanned<u64>>,
    extra_time: Option<Spanned<bool>>,
}

impl Description {
    /// Reads a file of format 1 or 2. An error starts with its line and column.
    pub fn parse(text: &str) -> Result<Self, String> {
        let located =
            |(span, cause): FileError| format!("{}: {cause}", versioned::place(text, span.start));
        let document: Document = versioned::read(text, 1..=2)?;
        let mut context =
            Context { version: document.version, spans: Vec::new(), warnings: Vec::new() };
        let description = document.resolve(&mut context).map_err(located)?;
        Ok(Self { warnings: context.warnings.into_iter().map(located).collect(), ..description })
    }
}

impl Document {
    fn resolve(self, context: &mut Context) -> Result<Description, FileError> {
        context.need_format_2([
            ("inferred", span(&self.inferred)),
            ("stated", span(&self.stated)),
            ("title", span(&self.title)),
            ("original_title", span(&self.original_title)),
            ("url", span(&self.url)),
            ("rule", span(&self.rule)),
            ("judge", span(&self.judge)),
            ("generator", span(&self.generator)),
            ("[output]", span(&self.output)),
            ("extra_time", span(&self.limits.extra_time)),
        ])?;
        check_file_name(self.name.get_ref()).or_else(|why| error_at(&self.name, why))?;
        let mut format = self.format(context)?;
        let output = self.output.map(Spanned::into_inner).unwrap_or_default();
        output.check()?;
        output.check_result(format.call.is_some())?;
        format.result = output.result();
        let text = |key: Option<Spanned<String>>| key.map(|text| text.get_ref().trim().to_owned());
        Ok(Description {
            name: self.name,
            format,
            is_inferred: self.inferred.is_some_and(Spanned::into_inner),
            stated: self.stated.map(Spanned::into_inner).unwrap_or_default(),
            title: text(self.title),
            original_title: text(self.original_title),
            url: text(self.url),
            rule: text(self.rule),
            judge: self.judge.map(Spanned::into_inner),
            time: self.limits.time()?,
            memory_mb: self.limits.memory_mb()?,
            extra_time: self.limits.extra_time.is_none_or(Spanned::into_inner),
            output,
            references: Sources::of(self.reference),
            generators: Sources::of(self.generator),
            validator: self.validator,
            samples: self.samples,
            warnings: Vec::new(),
        })
    }

    fn format(&self, context: &mut Context) -> Result<Format, FileError> {
        let judge = self.judge.as_ref().map(|judge| *judge.get_ref());
        let has_generator = self.generator.as_ref().is_some_and(
            |key| !matches!(key.get_ref(), Sources::Several(paths) if paths.is_empty()),
        );
        match (&self.input, &self.cells, &self.inferred) {
            (Some(input), Some(cells), _) => input::describe(input, cells, judge, context),
            (Some(_), None, _) => Err((0..0, "missing field `cells`".to_owned())),
            (None, None, Some(key)) if has_generator && *key.get_ref() => {
                error_at(key, "only an `[input]` can be inferred")
            }
            (None, None, _) if has_generator => Ok(Format::verbatim()),
            (None, None, _) => Err((
                0..0,
                "missing field `input`: describe the input, or name a `generator`".to_owned(),
            )),
            (None, Some(_), _) => Err((0..0, "missing field `input`".to_owned())),
        }
    }
}

impl OutputTable {
    pub fn result(&self) -> ResultKind {
        self.result.as_ref().map(|result| *result.get_ref()).unwrap_or_default()
    }

    pub fn is_in_any_order(&self) -> bool {
        self.any_order.as_ref().is_some_and(|any_order| *any_order.get_ref())
    }

    fn check_result(&self, is_call: bool) -> Result<(), FileError> {
        if let Some(most) = &self.at_most
            && (*most.get_ref() < 0 || self.result() != ResultKind::Number)
        {
            return error_at(
                most,
                "`at_most` is 0 or more, and bounds an answer that is one number",
            );
        }
        let is_list = matches!(self.result(), ResultKind::List | ResultKind::Matrix);
        match (&self.result, &self.any_order) {
            (Some(key), _) if self.result() == ResultKind::Argument && !is_call => {
                error_at(key, "only a function has an argument to change; give its `call`")
            }
            (_, Some(key)) if self.is_in_any_order() && !(is_call && is_list) => error_at(
                key,
                "`any_order` is for a function whose `result` is \"list\" or \"matrix\"; other outputs need a `checker`",
            ),
            _ => Ok(()),
        }
    }

    fn check(&self) -> Result<(), FileError> {
        let is_line = |text: &str| !text.trim().is_empty() && !text.contains(char::is_control);
        if let Some(word) = self.impossible.as_ref().filter(|word| !is_line(word.get_ref())) {
            return error_at(word, "expected the words that are printed, such as \"IMPOSSIBLE\"");
        }
        let Some(label) = &self.label else { return Ok(()) };
        let rest = label.get_ref().replace("{case}", "").replacen("{answer}", "", 1);
        if is_line(label.get_ref())
            && label.get_ref().contains("{answer}")
            && !rest.contains(['{', '}'])
        {
            return Ok(());
        }
        error_at(
            label,
            "expected one line with `{answer}` once and perhaps `{case}`, such as \"Case {case}: {answer}\"",
        )
    }
}

impl Limits {
    fn time(&self) -> Result<Option<Duration>, FileError> {
        match &self.seconds {
            Some(seconds) if !(0.001..=3600.0).contains(seconds.get_ref()) => {
                error_at(seconds, "the time limit must be 0.001 to 3600 seconds")
            }
            seconds => {
                Ok(seconds.as_ref().map(|seconds| Duration::from_secs_f64(*seconds.get_ref())))
            }
        }
    }

    fn memory_mb(&self) -> Result<Option<u64>, FileError> {
        match &self.megabytes {
            Some(megabytes) if !(1..=1_000_000).contains(megabytes.get_ref()) => {
                error_at(megabytes, "the memory limit must be 1 to 1000000 megabytes")
            }
            megabytes => Ok(megabytes.as_ref().map(|megabytes| *megabytes.get_ref())),
        }
    }
}
