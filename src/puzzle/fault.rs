//! The known ways to be wrong: each flawed solver, and each pitfall of one.

use super::{Outcome, Puzzle, Solver};
use crate::grid::Grid;
use crate::names::{UnknownName, find_named};

/// One reason for which an approach fails.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Pitfall {
    pub name: &'static str,
    pub mistake: &'static str,
    pub repair: &'static str,
}

/// A flawed solver that becomes exact by repairs, one on top of the other.
#[derive(Clone, Debug)]
pub(crate) struct Ladder {
    /// The solver with no repair, then with one more each.
    pub solvers: &'static [&'static str],
    pub pitfalls: &'static [Pitfall],
    /// The answer with this many repairs.
    pub repaired: fn(&Grid, usize) -> i64,
}

impl Ladder {
    /// For a grid that the unrepaired solver gets wrong: the first repair that gets it right.
    pub fn classify(&self, grid: &Grid, expected: i64) -> Option<&'static Pitfall> {
        let mut repairs = (1..).zip(self.pitfalls);
        repairs.find(|&(count, _)| (self.repaired)(grid, count) == expected).map(|(_, last)| last)
    }
}

/// A solver being wrong, for any reason or for one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault<'a> {
    pub puzzle: &'a Puzzle,
    pub solver: &'a Solver,
    pub pitfall: Option<&'static Pitfall>,
}

impl Fault<'_> {
    pub fn name(&self) -> &'static str {
        self.pitfall.map_or(self.solver.name(), |pitfall| pitfall.name)
    }

    /// The solver's wrong outcome, if this grid shows the fault.
    pub fn outcome(&self, grid: &Grid) -> Option<Outcome> {
        let outcome = self.solver.run(grid);
        // The screen is itself an exact solver, so it cannot judge those.
        if !self.solver.is_exact() && !outcome.contradicts(self.puzzle.screen(grid)) {
            return None;
        }
        let Outcome::Answer(expected) = self.puzzle.reference().run(grid) else { return None };
        let pitfall = || self.puzzle.pitfall(self.solver, grid, expected);
        let shows =
            outcome.contradicts(expected) && self.pitfall.is_none_or(|p| pitfall() == Some(p));
        shows.then_some(outcome)
    }

    pub fn shows(&self, grid: &Grid) -> bool {
        self.outcome(grid).is_some()
    }
}

impl Puzzle {
    /// The pitfalls into which this solver's wrong answers are sorted.
    pub(crate) fn pitfalls(&self, solver: &Solver) -> &'static [Pitfall] {
        let ladder = self.ladder().filter(|ladder| ladder.solvers[0] == solver.name());
        ladder.map_or(&[], |ladder| ladder.pitfalls)
    }

    /// The pitfall behind this solver's wrong answer, if it is the one that has pitfalls.
    pub(crate) fn pitfall(
        &self,
        solver: &Solver,
        grid: &Grid,
        expected: i64,
    ) -> Option<&'static Pitfall> {
        if self.pitfalls(solver).is_empty() {
            None
        } else {
            self.ladder()?.classify(grid, expected)
        }
    }

    /// Each flawed solver, followed by its pitfalls.
    pub(crate) fn faults(&self) -> impl Iterator<Item = Fault<'_>> {
        self.solvers.iter().filter(|solver| !solver.is_exact()).flat_map(move |solver| {
            let pitfalls = [None].into_iter().chain(self.pitfalls(solver).iter().map(Some));
            pitfalls.map(move |pitfall| Fault { puzzle: self, solver, pitfall })
        })
    }

    pub(crate) fn fault(&self, name: &str) -> Result<Fault<'_>, UnknownName> {
        find_named("flawed solver or pitfall", name, self.faults(), |fault| fault.name())
    }
}
