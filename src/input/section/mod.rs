//! The sections of a layout: lines of an input, or arguments of a call.
//!
//! Every case has a grid, or a board that is given without its cells, and numbers. Those two
//! [`Section`]s are read and written here, and the `generate` and `shrink` modules are about them.
//! Any further kind is a [`Content`] too, and does all of that in its own module.

mod further_grid;
mod grid;
mod list;
mod numbers;
mod text;
mod verbatim;

use std::fmt::Debug;
use std::ops::{Range, RangeInclusive};
use std::panic::RefUnwindSafe;

pub(crate) use further_grid::FurtherGrid;
pub(crate) use grid::MainGrid;
pub use list::Record;
pub(crate) use list::{Column, List, Shape};
pub(crate) use numbers::{Header, Numbers};
pub(crate) use text::Text;
pub(crate) use verbatim::{Verbatim, with_plain_line_ends};

use super::read::{Checked, Draft, Source};
use super::{Field, Format, Grid, Position, Size};
use crate::support::random::{Random, pick};

/// One place in a layout.
pub(crate) trait Section: Debug + Send + Sync + RefUnwindSafe {
    /// Its line in a puzzle file's layout.
    fn name(&self) -> String;

    /// Its name as an argument.
    fn argument(&self) -> String {
        self.name()
    }

    /// The type of that argument: an element, and how many arrays are round it.
    fn argument_type(&self, format: &Format) -> (Element, usize);

    fn read<'a>(&self, source: &mut Source<'a>, draft: &mut Draft<'a>) -> Checked<'a>;

    /// Writes its lines, each with its end.
    fn write(&self, format: &Format, case: &Grid, text: &mut String);

    /// The numbers, if it is a line of numbers.
    fn fields(&self) -> &[Field] {
        &[]
    }

    fn is_main_grid(&self) -> bool {
        false
    }
}

/// A section that has a [`Value`] of its own in each case.
///
/// A value can be written as a sequence of choices, each a number in a range, where less is
/// simpler. Fuzzing, proptest, mutation and shrinking work on those, and need to know no more.
pub(crate) trait Content: Section {
    /// Says how the description contradicts itself or the rest of the format.
    fn check(&self, format: &Format) -> Result<(), String>;

    /// The format of its cells, if it is a grid.
    fn own_format(&self) -> Option<&Format> {
        None
    }

    /// Whether some valid value goes with a grid of this size.
    fn fits(&self, _format: &Format, _size: Size) -> bool {
        true
    }

    /// The cell that a grid must hold for some value to be valid, and how many times.
    fn needs(&self, _format: &Format) -> Option<(u8, usize)> {
        None
    }

    /// Whether it gives the walls of a board.
    fn draws(&self) -> bool {
        false
    }

    /// How many items a value may have, if it is a sequence.
    fn lengths(&self) -> Option<&RangeInclusive<usize>> {
        None
    }

    /// The numbers that the case's value holds beside coordinates, each with its name.
    fn numbers(&self, _case: &Grid) -> Vec<(&str, i64)> {
        Vec::new()
    }

    /// Whether the text must give its length before it.
    fn needs_length(&self) -> bool {
        false
    }

    /// Adds to a case that has just been read what follows from the value.
    fn complete(&self, _format: &Format, _case: &mut Grid) {}

    /// Says how the value breaks a rule, and with which item.
    fn validate(&self, format: &Format, case: &Grid) -> Result<(), (Option<usize>, String)>;

    /// Gives the case a value that is likely to expose mistakes. It may need repair.
    fn generate(&self, format: &Format, style: &Style, case: &mut Grid, random: &mut Random);

    /// Makes the value valid, or gives the case the simplest if it has none.
    fn repair(&self, format: &Format, case: &mut Grid);

    /// Gives the case the value that these choices make. It may need repair.
    fn choose(&self, format: &Format, case: &mut Grid, next: &mut dyn FnMut(Options) -> i64);

    /// The choices that make the case's valid value.
    fn choices(&self, format: &Format, case: &Grid) -> Vec<(Options, i64)>;

    /// Takes these items out of a sequence. With none to take, it may sort the sequence instead.
    fn remove(&self, _format: &Format, _case: &mut Grid, _items: Range<usize>) {}

    /// Its rules, for the validator that goes with exported tests.
    fn describe(&self, format: &Format) -> serde_json::Value;
}

/// How the family of a case's grid wants the rest of the case.
pub(crate) struct Style<'a> {
    /// Whether it should be as long as it can be.
    pub is_greatest: bool,
    /// Whether the grid's walls lie by chance, and make no pattern that is worth keeping.
    pub is_scattered: bool,
    /// Makes another grid of the same family.
    pub grid: &'a dyn Fn(&Format, Size, &mut Random) -> Grid,
}

/// The numbers from which one choice is made.
pub(crate) type Options = RangeInclusive<i64>;

/// What the arrays of an argument hold.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Element {
    Int,
    Long,
    Character,
    Text,
}

impl Element {
    fn of_numbers<'a>(ranges: impl IntoIterator<Item = &'a Options>) -> Self {
        let mut ends = ranges.into_iter().flat_map(|range| [*range.start(), *range.end()]);
        if ends.all(|end| i32::try_from(end).is_ok()) { Self::Int } else { Self::Long }
    }
}

/// What a case holds for one [`Content`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    #[default]
    Missing,
    List(Vec<Record>),
    Grid(Grid),
    Text(Vec<u8>),
    /// All of an input that has no format.
    Verbatim(Verbatim),
}

impl Value {
    /// How many items it has, if it is a sequence.
    pub fn length(&self) -> usize {
        match self {
            Self::List(records) => records.len(),
            Self::Text(letters) => letters.len(),
            Self::Grid(_) | Self::Verbatim(_) | Self::Missing => 0,
        }
    }

    /// The value after its case is turned, cut or moved, as in [`Grid::rearranged`].
    pub fn rearranged(
        &self,
        layer: Size,
        source: &dyn Fn(Position) -> Position,
        moved: &dyn Fn(Position) -> Position,
    ) -> Self {
        match self {
            Self::List(records) => Self::List(records.iter().map(|it| it.moved(moved)).collect()),
            Self::Grid(grid) => Self::Grid(grid.rearranged(layer, source, moved)),
            Self::Text(_) | Self::Verbatim(_) | Self::Missing => self.clone(),
        }
    }
}

/// The options for an index below `count`.
fn below(count: usize) -> Options {
    0..=count as i64 - 1
}

fn counts(range: &RangeInclusive<usize>) -> Options {
    *range.start() as i64..=*range.end() as i64
}

/// The longest list or line of text.
const MOST_ITEMS: usize = 1_000_000;

fn check_lengths(lengths: &RangeInclusive<usize>, key: &str) -> Result<(), String> {
    let holds = !lengths.is_empty() && *lengths.end() <= MOST_ITEMS;
    require(holds, format!("`{key}` must lie in 0 to {MOST_ITEMS}, least first"))
}

fn check_letters(letters: &[u8]) -> Result<(), String> {
    let is_new = |(at, letter): (usize, &u8)| !letters[..at].contains(letter);
    let holds = letters.iter().all(u8::is_ascii_graphic) && letters.iter().enumerate().all(is_new);
    require(holds && !letters.is_empty(), "`letters` are visible ASCII characters, each once")
}

fn require(holds: bool, message: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(message.into()) }
}

/// A length that is mostly small, or near a side of the grid. The largest grid gets the greatest.
fn draw_length(
    lengths: &RangeInclusive<usize>,
    is_greatest: bool,
    size: Size,
    random: &mut Random,
) -> usize {
    use rand::RngExt;
    let (least, most) = lengths.clone().into_inner();
    let reach = pick(random, &[1, 2, 3, 5, size.rows + size.cols, size.cells()]);
    if is_greatest { most } else { random.random_range(least..=most.min(least + reach)) }
}
