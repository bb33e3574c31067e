//! A named way to answer a grid, right or wrong.

use std::cell::Cell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Once};

use super::moves::Order;
use crate::grid::{Grid, Position};

/// One of a puzzle's built-in solvers.
#[derive(Clone)]
pub struct Solver {
    name: &'static str,
    summary: &'static str,
    method: Method,
    /// The most cells that it takes on in a campaign.
    usual_cells: usize,
    /// The most cells that it takes on when asked for by name.
    most_cells: usize,
}

#[derive(Clone)]
enum Method {
    Exact(Arc<dyn Fn(&Grid) -> i64 + Send + Sync>),
    Flawed(Flaw),
}

/// Answers a grid, trying directions in the given order, and writes down its walk if asked to.
pub(crate) type Attempt = fn(&Grid, Order, Option<&mut Vec<Position>>) -> i64;

/// A mistake that people make, as a solver that makes it.
#[derive(Clone, Copy)]
pub(crate) struct Flaw {
    pub fix: &'static str,
    pub attempt: Attempt,
    pub order: Order,
}

/// What came of asking a solver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Answer(i64),
    Declined,
    Panicked(String),
}

impl Outcome {
    pub fn of(solve: impl FnOnce() -> i64) -> Self {
        contain(solve).map_or_else(Self::Panicked, Self::Answer)
    }

    pub fn answer(&self) -> Option<i64> {
        if let Self::Answer(answer) = self { Some(*answer) } else { None }
    }

    pub fn contradicts(&self, expected: i64) -> bool {
        *self != Self::Answer(expected) && *self != Self::Declined
    }

    /// Whether both are answers, or both are panics.
    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answer(answer) => write!(f, "{answer}"),
            Self::Declined => f.write_str("declined"),
            Self::Panicked(message) => write!(f, "panicked: {message}"),
        }
    }
}

impl Solver {
    fn new(name: &'static str, summary: &'static str, method: Method) -> Self {
        Self { name, summary, method, usual_cells: usize::MAX, most_cells: usize::MAX }
    }

    pub(crate) fn exact(
        name: &'static str,
        summary: &'static str,
        solve: impl Fn(&Grid) -> i64 + Send + Sync + 'static,
    ) -> Self {
        Self::new(name, summary, Method::Exact(Arc::new(solve)))
    }

    pub(crate) fn flawed(name: &'static str, mistake: &'static str, flaw: Flaw) -> Self {
        Self::new(name, mistake, Method::Flawed(flaw))
    }

    pub(crate) fn up_to(self, usual_cells: usize, most_cells: usize) -> Self {
        Self { usual_cells, most_cells, ..self }
    }

    /// Its name, as `--solver` takes it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// How an exact solver works, or what a flawed one gets wrong.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// Whether it is meant to be right on every grid.
    pub fn is_exact(&self) -> bool {
        self.flaw().is_none()
    }

    /// Its answer, or `None` if the grid is too large for its method. The grid must be valid in
    /// the puzzle's format, or this may panic.
    pub fn solve(&self, grid: &Grid) -> Option<i64> {
        (grid.cells().len() <= self.most_cells).then(|| self.answer(grid))
    }

    pub(crate) fn flaw(&self) -> Option<&Flaw> {
        match &self.method {
            Method::Exact(_) => None,
            Method::Flawed(flaw) => Some(flaw),
        }
    }

    /// The most cells that it takes on in a campaign and by name, if it has a limit.
    pub(crate) fn cell_limits(&self) -> Option<(usize, usize)> {
        (self.most_cells < usize::MAX).then_some((self.usual_cells, self.most_cells))
    }

    pub(super) fn answer(&self, grid: &Grid) -> i64 {
        match &self.method {
            Method::Exact(solve) => solve(grid),
            Method::Flawed(flaw) => (flaw.attempt)(grid, flaw.order, None),
        }
    }

    /// Runs it as a campaign does: large grids are declined, and a panic is an outcome.
    pub(crate) fn run(&self, grid: &Grid) -> Outcome {
        if grid.cells().len() > self.usual_cells {
            return Outcome::Declined;
        }
        Outcome::of(|| self.answer(grid))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

thread_local! {
    static CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, and gives a panic's message instead of printing it. Other panics print as ever.
pub(crate) fn contain<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !CONTAINED.get() {
                earlier(info);
            }
        }));
    });
    let outer = CONTAINED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    CONTAINED.set(outer);
    result.map_err(|payload| {
        let fixed = payload.downcast_ref::<&str>().copied();
        let message = fixed.or_else(|| payload.downcast_ref::<String>().map(String::as_str));
        message.unwrap_or("no message").to_owned()
    })
}
