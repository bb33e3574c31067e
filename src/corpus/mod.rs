//! Choosing, storing and exporting the cases that are worth keeping.

#[cfg(feature = "cli")]
pub(crate) mod check;
#[cfg(feature = "cli")]
pub(crate) mod choose;
pub(crate) mod discover;
#[cfg(feature = "cli")]
pub(crate) mod export;
pub(crate) mod fragile;
mod index;
#[cfg(feature = "cli")]
pub(crate) mod store;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use crate::generate::Recipe;
use crate::grid::{Format, Grid, Size};
use crate::puzzle::Puzzle;

static EMBEDDED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/corpus");

/// Grids with more cells are stored as recipes, and are run sparingly.
pub(crate) const LARGE: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Origin {
    /// From a puzzle file.
    Sample,
    /// The smallest counterexample found for the flawed solver or pitfall of the same name.
    Smallest,
    Fragile,
    Family,
    Extreme,
    /// By `corpus add`; regeneration keeps these.
    Added,
    /// Only in an export: found by hunting a wrong program.
    Hunted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Text(Grid),
    Recipe(Recipe),
}

impl Content {
    pub fn grid(&self, format: &Format) -> Grid {
        match self {
            Self::Text(grid) => grid.clone(),
            Self::Recipe(recipe) => recipe.make(format),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub name: String,
    pub origin: Origin,
    pub note: String,
    pub answer: String,
    /// The flawed solvers and pitfalls that it shows.
    pub exposes: Vec<String>,
    pub content: Content,
    /// For a recipe, the checksum of the judge text that it must give.
    pub pinned: Option<u32>,
}

impl Case {
    pub fn new(puzzle: &Puzzle, name: String, origin: Origin, grid: Grid, answer: String) -> Self {
        let exposes = exposed(puzzle, &grid);
        Self {
            name,
            origin,
            note: String::new(),
            answer,
            exposes,
            content: Content::Text(grid),
            pinned: None,
        }
    }

    pub fn grid(&self, format: &Format) -> Grid {
        self.content.grid(format)
    }

    pub fn size(&self) -> Size {
        match &self.content {
            Content::Text(grid) => grid.size(),
            Content::Recipe(recipe) => recipe.size,
        }
    }

    pub fn is_large(&self) -> bool {
        self.size().cells() > LARGE
    }
}

/// Renames the cases whose names clash, or differ from what `allowed` makes of them. A name that is
/// allowed as it is stays with the first added case that has it, or else with the first of any kind.
pub(crate) fn name_apart(cases: &mut [Case], allowed: impl Fn(&str) -> String) {
    let mut cases: Vec<_> = cases.iter_mut().collect();
    cases.sort_by_key(|case| case.origin != Origin::Added);
    // Some file systems ignore case.
    let mut taken = std::collections::HashSet::new();
    cases
        .retain(|case| allowed(&case.name) != case.name || !taken.insert(case.name.to_lowercase()));
    for case in cases {
        let stem = allowed(&case.name);
        case.name.clone_from(&stem);
        let mut number = 1;
        while !taken.insert(case.name.to_lowercase()) {
            number += 1;
            case.name = format!("{stem}-{number}");
        }
    }
}

fn exposed(puzzle: &Puzzle, grid: &Grid) -> Vec<String> {
    puzzle.faults().filter(|fault| fault.shows(grid)).map(|fault| fault.name().to_owned()).collect()
}

pub(crate) fn checksum(format: &Format, grid: &Grid) -> u32 {
    crc32fast::hash(format.write(grid).as_bytes())
}

/// The cases that the library carries for a built-in puzzle; none for any other.
pub(crate) fn embedded(puzzle: &Puzzle) -> Vec<Case> {
    let read = |file: &str| {
        let found = EMBEDDED.get_file(format!("{}/{file}", puzzle.name()));
        found.map(|file| file.contents().to_vec()).ok_or_else(|| "missing".to_owned())
    };
    let text = read(index::FILE).ok().filter(|_| puzzle.theory.is_some());
    // A damaged corpus fails `cargo test`; a binary built from one must still be able to mend it.
    let entries = text.and_then(|text| index::parse(&text, puzzle).ok()).unwrap_or_default();
    entries.into_iter().filter_map(|entry| entry.load(puzzle.format(), read).ok()).collect()
}

/// The grid as it is and in each of the puzzle's symmetries, without repeats.
pub(crate) fn images(puzzle: &Puzzle, grid: &Grid) -> Vec<Grid> {
    let mut images = Vec::new();
    for image in puzzle.symmetries().iter().map(|symmetry| symmetry.apply(grid)) {
        if !images.contains(&image) {
            images.push(image);
        }
    }
    images
}
