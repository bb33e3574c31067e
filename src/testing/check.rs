//! Puts a Rust function against a puzzle's reference.

use std::fmt;

use crate::corpus::{Case, embedded};
use crate::explain::{Inspection, Suspect};
use crate::grid::Grid;
use crate::puzzle::{Outcome, Puzzle};
use crate::report::terminal;
use crate::report::text::Style;
use crate::search::diagnose::diagnose;
use crate::search::plan::Plan;
use crate::shrink::{Effort, Minimality, Shrunk, shrink};

/// Runs `solve` on a thousand telling grids, the largest included. It is for use in a `#[test]`.
///
/// # Panics
/// If `solve` gives a wrong answer or panics. The message is the shrunk counterexample, drawn and
/// explained.
#[track_caller]
pub fn check(puzzle: &Puzzle, solve: impl Fn(&Grid) -> i64 + Sync) {
    if let Err(counterexample) = Check::new(puzzle).run(solve) {
        panic!("{counterexample}");
    }
}

/// [`check`], with a choice of seed and length, and with the failure as a value.
///
/// ```
/// use gridiff::{Check, Puzzle};
///
/// let two_phase = Puzzle::delivery().solver("two-phase")?;
/// let check = Check::new(Puzzle::delivery()).seed(7).cases(200);
/// let failure = check.run(|grid| two_phase.solve(grid).unwrap()).unwrap_err();
/// assert_eq!(failure.grid().cells().len(), 6);
/// assert!(failure.is_proven_smallest());
/// assert!(failure.to_string().contains("answers like `two-phase`"));
/// # Ok::<(), gridiff::UnknownName>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Check<'a> {
    puzzle: &'a Puzzle,
    seed: u64,
    cases: u64,
}

impl<'a> Check<'a> {
    /// A thousand cases from a fixed seed, so that a test gives the same result on every run.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, seed: 0, cases: 1000 }
    }

    /// Chooses other random grids.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// How many grids to try.
    pub fn cases(self, cases: u64) -> Self {
        Self { cases, ..self }
    }

    /// Runs `solve` in this process: a panic is caught, but a hang or a stack overflow is not.
    ///
    /// # Errors
    /// The first grid on which `solve` is wrong or panics, shrunk.
    ///
    /// # Panics
    /// If the puzzle's own reference does.
    pub fn run(self, solve: impl Fn(&Grid) -> i64 + Sync) -> Result<(), Counterexample> {
        let Self { puzzle, seed, cases } = self;
        let corpus = embedded(puzzle);
        let failure = |grid: &Grid| {
            let expected = puzzle.solve(grid);
            Some(Outcome::of(|| solve(grid))).filter(|got| got.contradicts(expected))
        };
        let mut plan = Plan::new(puzzle, &corpus, seed, Some(cases)).take(cases as usize);
        let Some((grid, first)) = plan.find_map(|(_, grid)| failure(&grid).map(|got| (grid, got)))
        else {
            return Ok(());
        };
        let test = |grid: &Grid| Some(failure(grid).is_some_and(|got| got.is_like(&first)));
        let effort = Effort {
            candidates: Effort::BRIEF.candidates + grid.cells().len() as u64 / 4,
            ..Effort::BRIEF
        };
        let shrunk = shrink(puzzle.format(), grid.clone(), &test, effort);
        // A function that does not repeat itself is shown as it first failed.
        let (shrunk, got) = match failure(&shrunk.grid) {
            Some(got) => (shrunk, got),
            None => (Shrunk { grid, minimality: Minimality::Unfinished { cleared: 0 } }, first),
        };
        Err(Counterexample::new(puzzle, &corpus, shrunk, &got, solve))
    }
}

/// A grid on which a function fails. It displays as a drawing with an explanation.
#[derive(Clone)]
pub struct Counterexample {
    shrunk: Box<Shrunk>,
    expected: i64,
    got: Option<i64>,
    report: String,
}

impl Counterexample {
    fn new(
        puzzle: &Puzzle,
        corpus: &[Case],
        shrunk: Shrunk,
        outcome: &Outcome,
        solve: impl Fn(&Grid) -> i64 + Sync,
    ) -> Self {
        let (grid, got) = (&shrunk.grid, outcome.answer());
        let ask = |grid: &Grid| Some(Outcome::of(|| solve(grid)).answer());
        let diagnosis = got.and_then(|got| diagnose(puzzle, corpus, (grid, got), ask));
        let like = diagnosis.map(|diagnosis| (diagnosis.solver, diagnosis.order));
        let suspect =
            Suspect::Program { name: "the function".to_owned(), got: outcome.to_string(), like };
        let report = format!(
            "the function fails on this {} grid ({}):\n\n{}\n{}\n{}",
            puzzle.name(),
            shrunk.minimality,
            crate::report::verdicts::input(puzzle.format(), grid),
            terminal::finding(&Inspection::new(puzzle, grid.clone(), suspect), &Style::PLAIN),
            Style::PLAIN
                .wrap(&crate::report::verdicts::diagnosis(puzzle, grid, diagnosis.as_ref()), 0),
        );
        Self { expected: puzzle.solve(grid), shrunk: Box::new(shrunk), got, report }
    }

    /// The failing grid.
    pub fn grid(&self) -> &Grid {
        &self.shrunk.grid
    }

    /// The reference's answer.
    pub fn expected(&self) -> i64 {
        self.expected
    }

    /// The function's answer; `None` if it panicked.
    pub fn got(&self) -> Option<i64> {
        self.got
    }

    /// Whether every grid with fewer cells was tried, and none failed in the same way.
    pub fn is_proven_smallest(&self) -> bool {
        self.shrunk.minimality == Minimality::Proven
    }
}

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report)
    }
}

/// The drawing too, since this is what `unwrap` and a test that returns `Err` print.
impl fmt::Debug for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Counterexample {}
