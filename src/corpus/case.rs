//! Defines a case of a corpus: a grid or its recipe, with its answer.

use serde::{Deserialize, Serialize};

use crate::generate::Recipe;
use crate::input::{Extent, Format, Input};
use crate::puzzle::{Answer, Puzzle};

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
    /// It exposes derived mistakes that no earlier case does, and is named after the rarest.
    Exposing,
    Family,
    Extreme,
    /// By `corpus add`; regeneration keeps these.
    Added,
    /// Only in an export: found by hunting a wrong program.
    Hunted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Text(Input),
    Recipe(Recipe),
}

impl Content {
    pub fn input(&self, format: &Format) -> Input {
        match self {
            Self::Text(input) => input.clone(),
            Self::Recipe(recipe) => recipe.make(format),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub name: String,
    pub origin: Origin,
    pub note: String,
    pub answer: Answer,
    /// The flawed solvers and pitfalls that it shows.
    pub exposes: Vec<String>,
    pub content: Content,
    /// For a recipe, the checksum of the judge text that it must give.
    pub pinned: Option<u32>,
}

impl Case {
    pub fn new(
        puzzle: &Puzzle,
        name: String,
        origin: Origin,
        input: Input,
        answer: Answer,
    ) -> Self {
        let exposes = exposed(puzzle, &input);
        Self {
            name,
            origin,
            note: String::new(),
            answer,
            exposes,
            content: Content::Text(input),
            pinned: None,
        }
    }

    pub fn input(&self, format: &Format) -> Input {
        self.content.input(format)
    }

    /// As in a recipe, the rows of all layers count together.
    pub fn size(&self) -> Extent {
        match &self.content {
            Content::Text(input) if input.last().layers() > 1 => Extent::Grid(input.size()),
            Content::Text(input) => input.extent(),
            Content::Recipe(recipe) => Extent::Grid(recipe.size),
        }
    }

    pub fn is_large(&self) -> bool {
        match &self.content {
            Content::Text(input) => input.cells() > LARGE,
            Content::Recipe(recipe) => recipe.size.cells() > LARGE,
        }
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

pub(crate) fn exposed(puzzle: &Puzzle, input: &Input) -> Vec<String> {
    puzzle
        .listed_mistakes()
        .filter(|mistake| mistake.shows(input.last()))
        .map(|mistake| mistake.name().to_owned())
        .collect()
}

pub(crate) fn checksum(format: &Format, input: &Input) -> u32 {
    crc32fast::hash(format.write_input(input).as_bytes())
}

/// The grid as it is and in each of the puzzle's symmetries, without repeats.
pub(crate) fn images(puzzle: &Puzzle, input: &Input) -> Vec<Input> {
    let mut images = Vec::new();
    for image in puzzle.symmetries().iter().map(|symmetry| input.turned(*symmetry)) {
        if !images.contains(&image) && puzzle.format().allows_input(&image) {
            images.push(image);
        }
    }
    images
}
