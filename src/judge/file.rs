//! Reads a puzzle file. Every mistake is reported with its line.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use toml::Spanned;

use crate::error::{Error, Result};
use crate::grid::{Field, Format, Grid, Part};
use crate::names::is_file_name;
use crate::puzzles::{Answer, Limits, Puzzle, Source};
use crate::versioned;

const VERSION: i64 = 1;

pub(crate) struct PuzzleFile {
    pub(super) puzzle: Puzzle,
    pub(super) reference: PathBuf,
    pub(super) validator: Option<PathBuf>,
    pub(super) samples: Vec<Sample>,
}

pub(super) struct Sample {
    pub path: PathBuf,
    pub grid: Grid,
    pub answer: Answer,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    #[serde(rename = "format")]
    _version: i64,
    name: Spanned<String>,
    reference: Spanned<PathBuf>,
    validator: Option<Spanned<PathBuf>>,
    #[serde(default)]
    samples: Vec<Spanned<PathBuf>>,
    input: Input,
    cells: Cells,
    #[serde(default)]
    limits: LimitsTable,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Input {
    header: Spanned<Vec<String>>,
    rows: Spanned<Bounds<usize>>,
    cols: Spanned<Bounds<usize>>,
    #[serde(default)]
    parameters: BTreeMap<String, Spanned<Bounds<i64>>>,
    #[serde(default)]
    spaced: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bounds<T> {
    min: T,
    max: T,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cells {
    floor: Spanned<char>,
    wall: Spanned<char>,
    #[serde(default)]
    markers: Vec<Spanned<Markers>>,
    #[serde(default)]
    pinned: Vec<Spanned<Pinned>>,
}

/// Each character of `cell` is a marker with these bounds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Markers {
    cell: String,
    count: Option<usize>,
    min: Option<usize>,
    max: Option<usize>,
}

/// Counted from 1, as messages count, or from -1 at the far end.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pinned {
    row: isize,
    col: isize,
    cell: char,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct LimitsTable {
    seconds: Option<Spanned<f64>>,
    megabytes: Option<Spanned<u64>>,
}

/// Where in the file, and what.
type Mistake = (Range<usize>, String);

fn mistake<T, U>(at: &Spanned<U>, cause: impl Into<String>) -> std::result::Result<T, Mistake> {
    Err((at.span(), cause.into()))
}

pub(super) fn read(path: &Path) -> Result<PuzzleFile> {
    let text = fs::read_to_string(path).map_err(|error| Error::in_file(path, error))?;
    let text = text.trim_start_matches('\u{feff}');
    let document: Document =
        versioned::read(text, VERSION).map_err(|why| Error::in_file(path, why))?;
    document.resolve(path.parent().unwrap_or(Path::new(""))).map_err(|(span, cause)| {
        Error::in_file(path, format!("{}: {cause}", versioned::place(text, span.start)))
    })
}

impl Document {
    fn resolve(&self, folder: &Path) -> std::result::Result<PuzzleFile, Mistake> {
        let name = self.name.get_ref().clone();
        is_file_name(&name).or_else(|why| mistake(&self.name, why))?;
        if Puzzle::named(&name).is_ok_and(Puzzle::has_stored_corpus) {
            return mistake(
                &self.name,
                format!("`{name}` is a built-in puzzle; choose another name"),
            );
        }
        let format = self.format()?;
        let existing = |path: &Spanned<PathBuf>| {
            let found = folder.join(path.get_ref());
            if found.is_file() {
                Ok(found)
            } else {
                mistake(path, format!("there is no file {}", found.display()))
            }
        };
        let sample =
            |path| Sample::read(&format, existing(path)?).or_else(|why| mistake(path, why));
        Ok(PuzzleFile {
            reference: existing(&self.reference)?,
            validator: self.validator.as_ref().map(existing).transpose()?,
            samples: self.samples.iter().map(sample).collect::<std::result::Result<_, _>>()?,
            puzzle: Puzzle {
                limits: self.limits.resolve()?,
                ..Puzzle::with_source(&name, format, Vec::new(), Source::Program)
            },
        })
    }

    fn format(&self) -> std::result::Result<Format, Mistake> {
        let Self { input, cells, .. } = self;
        // What is not ASCII becomes a byte that the format refuses with its own message.
        let byte = |cell: char| if cell.is_ascii() { cell as u8 } else { 0 };
        let field = |word| match word {
            "rows" => Field::Rows,
            "cols" => Field::Cols,
            name => Field::Parameter(name.to_owned()),
        };
        let header =
            input.header.get_ref().iter().map(|line| line.split_whitespace().map(field).collect());
        let [rows, cols] =
            [&input.rows, &input.cols].map(|side| side.get_ref().min..=side.get_ref().max);
        let mut builder =
            Format::builder(byte(*cells.floor.get_ref()), byte(*cells.wall.get_ref()));
        builder = builder.header(header.collect()).rows(rows).cols(cols).spaced(input.spaced);
        for (name, bounds) in &input.parameters {
            builder = builder.parameter(name, bounds.get_ref().min..=bounds.get_ref().max);
        }
        let mut cell_spans = vec![cells.floor.span(), cells.wall.span()];
        for markers in &cells.markers {
            let count = match *markers.get_ref() {
                Markers { ref cell, .. } if cell.is_empty() => {
                    return mistake(markers, "`cell` is empty");
                }
                Markers { count: Some(count), min: None, max: None, .. } => count..=count,
                Markers { count: None, min, max, .. } => {
                    min.unwrap_or(0)..=max.unwrap_or(usize::MAX)
                }
                _ => return mistake(markers, "give either `count`, or `min` and `max`"),
            };
            for cell in markers.get_ref().cell.chars() {
                builder = builder.marker(byte(cell), count.clone());
                cell_spans.push(markers.span());
            }
        }
        for pinned in &cells.pinned {
            let Pinned { row, col, cell } = *pinned.get_ref();
            if row == 0 || col == 0 {
                return mistake(pinned, "rows and columns count from 1, or from -1 at the far end");
            }
            builder =
                builder.pin(row - isize::from(row > 0), col - isize::from(col > 0), byte(cell));
        }
        builder.build().map_err(|error| {
            let span = match error.part {
                Part::Header => input.header.span(),
                Part::Rows => input.rows.span(),
                Part::Cols => input.cols.span(),
                Part::Parameter(at) => {
                    input.parameters.values().nth(at).map_or(0..0, Spanned::span)
                }
                Part::Cell(at) => cell_spans[at].clone(),
                Part::Pin(at) => cells.pinned[at].span(),
            };
            (span, error.to_string())
        })
    }
}

impl LimitsTable {
    fn resolve(&self) -> std::result::Result<Limits, Mistake> {
        let mut limits = Limits::USUAL;
        if let Some(seconds) = &self.seconds {
            if !(0.001..=3600.0).contains(seconds.get_ref()) {
                return mistake(seconds, "the time limit must be 0.001 to 3600 seconds");
            }
            limits.time = Duration::from_secs_f64(*seconds.get_ref());
        }
        if let Some(megabytes) = &self.megabytes {
            if !(1..=1_000_000).contains(megabytes.get_ref()) {
                return mistake(megabytes, "the memory limit must be 1 to 1000000 megabytes");
            }
            limits.memory_mb = *megabytes.get_ref();
        }
        Ok(limits)
    }
}

impl Sample {
    /// The answer stands beside the input, as `.ans` or `.out`.
    fn read(format: &Format, path: PathBuf) -> std::result::Result<Self, String> {
        let blame = |why: String| format!("{}: {why}", path.display());
        let bytes = fs::read(&path).map_err(|error| blame(error.to_string()))?;
        let mut cases = format.read(bytes).map_err(|error| blame(error.to_string()))?;
        let (Some(case), true) = (cases.pop(), cases.is_empty()) else {
            return Err(blame("a sample holds one grid".to_owned()));
        };
        let answer = ["ans", "out"]
            .into_iter()
            .find_map(|extension| fs::read_to_string(path.with_extension(extension)).ok());
        let answer =
            answer.ok_or_else(|| blame("there is no .ans or .out file beside it".to_owned()))?;
        Ok(Self {
            grid: case.grid,
            answer: Answer::new(answer.trim_start_matches('\u{feff}')),
            path,
        })
    }
}
