//! Makes a failing grid small, and says how small it is known to be.

mod gate;
mod numbers;
mod passes;
mod sweep;
#[cfg(test)]
mod tests;

use std::fmt;
use std::time::Instant;

use gate::Gate;
pub(crate) use gate::rank;

use crate::grid::{Format, Grid};

/// Whether a valid grid fails in the way that is being shrunk; `None` calls the shrinking off.
pub(crate) type Test<'a> = &'a (dyn Fn(&Grid) -> Option<bool> + Sync);

/// Bounds on the work. Without a deadline, the result is the same on every run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// The candidates that the passes may try, a large one counting as several.
    pub candidates: u64,
    /// The grids that may be tried in the search for a proof.
    pub proof: u64,
    pub deadline: Option<Instant>,
}

impl Effort {
    /// A few milliseconds with a built-in solver; proves sizes up to 8 cells.
    pub const BRIEF: Self = Self { candidates: 3_000, proof: 20_000, deadline: None };
    /// A fraction of a second; proves sizes up to 12 cells.
    pub const USUAL: Self = Self { candidates: 200_000, proof: 500_000, deadline: None };
    /// Seconds; proves delivery's sizes up to 16 cells.
    pub const THOROUGH: Self = Self { candidates: 3_000_000, proof: 55_000_000, deadline: None };

    fn is_out_of_time(&self) -> bool {
        crate::interrupt::requested() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}

/// What is known of the grids smaller than a failing one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Minimality {
    /// Every valid grid with fewer cells was tried.
    Proven,
    /// No pass makes it smaller, and every grid up to this many cells was tried.
    Local { cleared: usize },
    /// The effort ran out; every grid up to this many cells was tried.
    Unfinished { cleared: usize },
}

impl fmt::Display for Minimality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (reached, cleared) = match *self {
            Self::Proven => return f.write_str("proven smallest"),
            Self::Local { cleared } => ("no row, column or wall can go", cleared),
            Self::Unfinished { cleared } => ("shrinking stopped at its limit", cleared),
        };
        f.write_str(reached)?;
        if cleared > 0 {
            write!(f, "; no grid of up to {cleared} cells fails this way")?;
        }
        Ok(())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Shrunk {
    pub grid: Grid,
    pub minimality: Minimality,
}

/// `grid` must be valid and must fail. So is and does the result.
pub(crate) fn shrink(format: &Format, grid: Grid, test: Test<'_>, effort: Effort) -> Shrunk {
    let mut gate = Gate::new(format, grid, test, effort);
    passes::descend(&mut gate);
    let mut sweep = sweep::Sweep::new(format, test, effort);
    let is_proven = |sweep: &sweep::Sweep<'_>, input: &Grid| {
        // The sweep tries no input of several calls.
        let is_in_reach = input.earlier().is_empty() || !format.repeats_calls();
        is_in_reach && sweep.has_cleared_below(input.total_cells())
    };
    // The cheap part of the sweep often ends the matter; wandering then spares the dear part work.
    for allowance in [effort.proof.min(Effort::BRIEF.proof), effort.proof] {
        if let Some(smaller) = sweep.advance(gate.input().total_cells(), allowance) {
            gate.replace(smaller);
            passes::descend(&mut gate);
        }
        if !is_proven(&sweep, &gate.input()) {
            passes::wander(&mut gate);
        }
    }
    let cleared = sweep.cleared();
    let minimality = if is_proven(&sweep, &gate.input()) {
        Minimality::Proven
    } else if gate.settled {
        Minimality::Local { cleared }
    } else {
        Minimality::Unfinished { cleared }
    };
    Shrunk { grid: gate.input(), minimality }
}
