//! A puzzle: which inputs it has, and who knows their answers.

use std::sync::{Arc, OnceLock};

use super::answer::Answer;
use super::limits::Limits;
use super::mistake::Mistake;
use super::outcome::Outcome;
use super::solver::Solver;
use crate::engine::change::Change;
use crate::engine::search::Trace;
use crate::engine::{IMPOSSIBLE, Model, Rules};
use crate::grid::{Format, Grid, Symmetry};
use crate::names::{UnknownName, find_named};

/// A grid puzzle: which inputs it has, and the solvers that answer them.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) name: String,
    pub(crate) format: Format,
    pub(crate) limits: Limits,
    /// What is printed where there is no walk.
    pub(crate) no_walk: &'static str,
    /// The reference comes first, unless it is a program.
    pub(crate) solvers: Vec<Solver>,
    pub(crate) source: Source,
}

/// Where the right answers come from.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    /// The first solver, checked against the rules.
    Rules(Ruled),
    /// The first solver, on trust.
    Function,
    /// The program that a puzzle file names.
    Program,
}

/// What a puzzle has from its rules.
#[derive(Clone, Debug)]
pub(crate) struct Ruled {
    pub model: Arc<Model>,
    /// The fastest exact solver, for sifting candidates. No verdict rests on it.
    pub screen: fn(&Grid) -> i64,
    /// The derived mistakes that are not among its solvers already.
    derived: OnceLock<Vec<Solver>>,
}

impl Puzzle {
    pub(crate) fn with_source(
        name: &str,
        format: Format,
        solvers: Vec<Solver>,
        source: Source,
    ) -> Self {
        Self {
            name: name.to_owned(),
            format,
            limits: Limits::USUAL,
            no_walk: "-1",
            solvers,
            source,
        }
    }

    /// A puzzle of your own, whose right answers come from `reference`.
    pub fn new(
        name: &str,
        format: Format,
        reference: impl Fn(&Grid) -> i64 + Send + Sync + 'static,
    ) -> Self {
        let solvers = vec![Solver::exact("reference", "The puzzle's own reference.", reference)];
        Self::with_source(name, format, solvers, Source::Function)
    }

    /// A puzzle of your own, whose answers, mistakes and explanations follow from its [`Rules`].
    pub fn from_rules<R: Rules>(name: &str, format: Format) -> Self {
        let model = Arc::new(Model::of::<R>(&format));
        let solvers = vec![Solver::exact("rules", "The rules engine.", model.solve)];
        let ruled = Ruled { screen: model.solve, model, derived: OnceLock::new() };
        Self::with_source(name, format, solvers, Source::Rules(ruled))
    }

    /// Adds a mistake of the puzzle's own, as a function that makes it. A function under test that
    /// answers as it does is given its name, its summary and its fix.
    #[must_use]
    pub fn with_mistake(
        self,
        name: &'static str,
        summary: &'static str,
        fix: &'static str,
        solve: impl Fn(&Grid) -> i64 + Send + Sync + 'static,
    ) -> Self {
        let mistake = Mistake::own(move |grid, _| Trace::bare(solve(grid)), |_, _| None, fix);
        self.with_solver(Solver::flawed(name, summary, mistake))
    }

    pub(super) fn with_solver(mut self, solver: Solver) -> Self {
        self.solvers.push(solver);
        self
    }

    /// Puts solvers that share no code with the rules before the engine. The first is the reference.
    pub(super) fn solved_by(mut self, independent: impl IntoIterator<Item = Solver>) -> Self {
        self.solvers.splice(0..0, independent);
        self
    }

    pub(super) fn screened_by(mut self, screen: fn(&Grid) -> i64) -> Self {
        if let Source::Rules(ruled) = &mut self.source {
            ruled.screen = screen;
        }
        self
    }

    pub(super) fn derive(&self, change: Change, fix: &'static str) -> Mistake {
        Mistake::derived(self.model().expect("the puzzle has rules"), change, fix)
    }

    /// Lists a derived mistake among its solvers, with a name, a summary and a fix of its own.
    pub(super) fn featuring(self, change: Change, [name, summary, fix]: [&'static str; 3]) -> Self {
        let mistake = self.derive(change, fix);
        self.with_solver(Solver::flawed(name, summary, mistake))
    }

    /// Lists derived mistakes among its solvers, in the engine's words.
    pub(super) fn featuring_all(self, changes: impl IntoIterator<Item = Change>) -> Self {
        changes.into_iter().fold(self, |puzzle, change| {
            let solver = puzzle.derived_solver(change);
            puzzle.with_solver(solver)
        })
    }

    fn derived_solver(&self, change: Change) -> Solver {
        let words = self.model().expect("the puzzle has rules").words.of(change);
        // A solver's words are `'static` in the public API, and a puzzle is made once.
        let [name, summary, fix] = words.map(|text| &*text.leak());
        Solver::flawed(name, summary, self.derive(change, fix))
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Which inputs it has.
    pub fn format(&self) -> &Format {
        &self.format
    }

    /// Its exact solvers, the reference first, and its best-known flawed ones.
    pub fn solvers(&self) -> &[Solver] {
        &self.solvers
    }

    /// A flawed solver for each mistake that it knows: those among its [`solvers`](Self::solvers),
    /// and then the rest that follow from its rules.
    pub fn mistakes(&self) -> impl Iterator<Item = &Solver> {
        self.solvers.iter().filter(|solver| !solver.is_exact()).chain(self.derived())
    }

    pub(crate) fn derived(&self) -> &[Solver] {
        let Source::Rules(ruled) = &self.source else { return &[] };
        ruled.derived.get_or_init(|| {
            let listed: Vec<_> =
                self.solvers.iter().filter_map(|s| s.mistake()?.change()).collect();
            let changes = ruled.model.changes(&self.format).into_iter();
            changes
                .filter(|change| !listed.contains(change))
                .map(|c| self.derived_solver(c))
                .collect()
        })
    }

    /// The solver or mistake with this name.
    ///
    /// # Errors
    /// If there is none; the error suggests the nearest name.
    pub fn solver(&self, name: &str) -> Result<&Solver, UnknownName> {
        let listed = find_named("solver", name, self.solvers.iter(), |solver| solver.name());
        listed.or_else(|unknown| self.derived().iter().find(|s| s.name() == name).ok_or(unknown))
    }

    /// The right answer. The grid must be valid in this puzzle's format, or this may panic.
    pub fn solve(&self, grid: &Grid) -> i64 {
        self.reference().answer(grid)
    }

    pub(crate) fn reference(&self) -> &Solver {
        &self.solvers[0]
    }

    pub(crate) fn model(&self) -> Option<&Arc<Model>> {
        if let Source::Rules(ruled) = &self.source { Some(&ruled.model) } else { None }
    }

    /// The right answer by the fastest way, for sifting candidates.
    pub(crate) fn screen(&self, grid: &Grid) -> i64 {
        if let Source::Rules(ruled) = &self.source {
            (ruled.screen)(grid)
        } else {
            self.solve(grid)
        }
    }

    /// Those that keep the answer, the identity first.
    pub(crate) fn symmetries(&self) -> &[Symmetry] {
        self.model().map_or(&[Symmetry::IDENTITY], |model| &model.symmetries)
    }

    /// What a program prints for a solver's number.
    pub(crate) fn answer(&self, number: i64) -> Answer {
        Answer::new(&if number == IMPOSSIBLE {
            self.no_walk.to_owned()
        } else {
            number.to_string()
        })
    }

    /// A solver's outcome in words.
    pub(crate) fn show(&self, outcome: &Outcome) -> String {
        match outcome {
            Outcome::Answer(number) => self.answer(*number).to_string(),
            Outcome::Declined => "declined".to_owned(),
            Outcome::Panicked(message) => format!("panicked: {message}"),
        }
    }
}
