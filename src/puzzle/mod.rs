//! Puzzles: their formats, their rules and their solvers.

mod certificate;
pub(crate) mod delivery;
mod fault;
pub(crate) mod fragility;
mod limits;
pub(crate) mod moves;
pub(crate) mod search;
mod solver;
#[cfg(test)]
mod tests;
pub(crate) mod wallbreak;

use std::sync::LazyLock;

pub(crate) use certificate::{Certificate, Prover};
pub(crate) use fault::{Fault, Ladder, Pitfall};
use fragility::Fragility;
pub(crate) use limits::Limits;
pub use solver::Solver;
pub(crate) use solver::{Flaw, Outcome, contain};

use crate::grid::{Format, Grid, Symmetry};
use crate::names::{UnknownName, find_named};

/// The answer for a grid that has no walk.
pub const IMPOSSIBLE: i64 = -1;

static BUILT_IN: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| vec![delivery::puzzle(), wallbreak::puzzle()]);

/// A grid puzzle: which inputs it has, and the solvers that answer them.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) name: String,
    pub(crate) format: Format,
    pub(crate) limits: Limits,
    /// The reference comes first. Empty where the reference is an outside program.
    pub(crate) solvers: Vec<Solver>,
    pub(crate) theory: Option<Theory>,
}

/// What is known of a built-in puzzle beyond its answers.
#[derive(Clone, Debug)]
pub(crate) struct Theory {
    pub alias: &'static str,
    pub summary: &'static str,
    /// Those that keep the answer, the identity first.
    pub symmetries: &'static [Symmetry],
    pub prover: Prover,
    /// The fastest exact solver, for sifting candidates. No verdict rests on it.
    pub screen: fn(&Grid) -> i64,
    pub fragility: fn(&Grid) -> Fragility,
    pub ladder: Option<Ladder>,
}

impl Puzzle {
    /// A puzzle of your own, whose right answers come from `reference`.
    pub fn new(
        name: &str,
        format: Format,
        reference: impl Fn(&Grid) -> i64 + Send + Sync + 'static,
    ) -> Self {
        let solvers = vec![Solver::exact("reference", "The puzzle's own reference.", reference)];
        Self { name: name.to_owned(), format, limits: Limits::USUAL, solvers, theory: None }
    }

    /// Baekjoon 1175: the fewest moves from `S` that visit both `C`, never moving in the same
    /// direction twice running.
    pub fn delivery() -> &'static Self {
        &BUILT_IN[0]
    }

    /// Baekjoon 2206: the fewest cells from corner to corner, breaking at most one wall.
    pub fn wallbreak() -> &'static Self {
        &BUILT_IN[1]
    }

    /// Every built-in puzzle.
    pub fn built_in() -> &'static [Self] {
        &BUILT_IN
    }

    /// The built-in puzzle with this name or Baekjoon number.
    ///
    /// # Errors
    /// If there is none; the error suggests the nearest name.
    pub fn named(name: &str) -> Result<&'static Self, UnknownName> {
        let aliased = |puzzle: &&Self| puzzle.theory.as_ref().is_some_and(|t| t.alias == name);
        match BUILT_IN.iter().find(aliased) {
            Some(puzzle) => Ok(puzzle),
            None => find_named("puzzle", name, BUILT_IN.iter(), |puzzle| puzzle.name()),
        }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Which inputs it has.
    pub fn format(&self) -> &Format {
        &self.format
    }

    /// Its solvers, exact and flawed, the reference first.
    pub fn solvers(&self) -> &[Solver] {
        &self.solvers
    }

    /// The solver with this name.
    ///
    /// # Errors
    /// If there is none; the error suggests the nearest name.
    pub fn solver(&self, name: &str) -> Result<&Solver, UnknownName> {
        find_named("solver", name, self.solvers.iter(), |solver| solver.name())
    }

    /// The right answer. The grid must be valid in this puzzle's format, or this may panic.
    pub fn solve(&self, grid: &Grid) -> i64 {
        self.reference().answer(grid)
    }

    pub(crate) fn reference(&self) -> &Solver {
        &self.solvers[0]
    }

    /// The right answer by the fastest way, for sifting candidates.
    pub(crate) fn screen(&self, grid: &Grid) -> i64 {
        self.theory.as_ref().map_or_else(|| self.solve(grid), |theory| (theory.screen)(grid))
    }

    pub(crate) fn symmetries(&self) -> &'static [Symmetry] {
        self.theory.as_ref().map_or(&[Symmetry::IDENTITY], |theory| theory.symmetries)
    }

    pub(crate) fn fragility(&self, grid: &Grid) -> Fragility {
        self.theory.as_ref().map(|theory| (theory.fragility)(grid)).unwrap_or_default()
    }

    pub(crate) fn ladder(&self) -> Option<&Ladder> {
        self.theory.as_ref()?.ladder.as_ref()
    }
}
