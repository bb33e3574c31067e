//! Sifts random grids of middling size for those on which a visited array forgets too much.
//!
//! A program may half hide that mistake, by relaxing costs or by searching once for each first
//! direction. The smallest exposing grids then let it through.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::images;
use crate::engine::change::{Change, Visited};
use crate::generate::{Family, Random, pick};
use crate::input::{Input, Size};
use crate::puzzle::Puzzle;

const SIDES: RangeInclusive<usize> = 14..=24;
/// With fewer walls there is always another best walk, and with more there is no choice of walks.
const PERCENT_OF_WALLS: RangeInclusive<usize> = 20..=38;
/// The cells and arrivals that one search for a grid may go through.
const EFFORT: usize = 80_000;

pub(crate) struct Sieve<'a> {
    puzzle: &'a Puzzle,
    /// The listed ones, the next one first.
    mistakes: Vec<Visited>,
    found: Vec<Input>,
    random: Random,
}

impl<'a> Sieve<'a> {
    pub fn new(puzzle: &'a Puzzle, random: Random) -> Self {
        let visited = |change| if let Change::Visited(it) = change { Some(it) } else { None };
        let listed = puzzle.solvers().iter().filter_map(|it| visited(it.mistake()?.change()?));
        Self { puzzle, mistakes: listed.collect(), found: Vec::new(), random }
    }

    /// Each grid comes in two of its symmetries, which halves the cost of finding it.
    pub fn sift(&mut self) -> Option<Input> {
        if self.found.is_empty() {
            let mistake = *self.mistakes.first()?;
            self.mistakes.rotate_left(1);
            self.found = images(self.puzzle, &self.exposing(mistake)?);
            self.found.truncate(2);
        }
        self.found.pop()
    }

    /// A grid that exposes even the variant of the mistake that hides it best.
    fn exposing(&mut self, mistake: Visited) -> Option<Input> {
        let (format, random, mut spent) = (self.puzzle.format(), &mut self.random, 0);
        while spent < EFFORT {
            let size =
                format.fit(Size::new(random.random_range(SIDES), random.random_range(SIDES)));
            let family = pick(random, &[Family::Uniform, Family::Solvable]);
            let case = family.generate_case(format, size, random);
            spent += size.cells().div_ceil(2);
            let walls = 100 * case.positions(format.wall).count() / size.cells();
            if format.has_wall() && !PERCENT_OF_WALLS.contains(&walls) {
                continue;
            }
            let trace = self.puzzle.model_for(&case)?.attempt_relaxing(mistake, &case);
            spent += trace.nodes.len();
            if trace.answer != self.puzzle.screen(&case).number() {
                return Some(Input::of(case));
            }
        }
        None
    }
}
