//! Evidence for an answer, which can be checked without searching.

use crate::grid::{Grid, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Certificate {
    pub answer: i64,
    /// A walk as long as the answer, from the start cell: the upper bound.
    pub walk: Option<Vec<Position>>,
    /// For each state, a count that no walk to it undercuts: the lower bound. Each puzzle's checker
    /// gives the layout.
    pub labels: Vec<u32>,
}

impl Certificate {
    /// The label of a state that no walk reaches.
    pub const NEVER: u32 = u32::MAX;
}

/// The reference's side of a certificate, and the checker's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prover {
    pub certify: fn(&Grid) -> Certificate,
    /// Says what is wrong with a certificate.
    pub check: fn(&Grid, &Certificate) -> Result<(), String>,
}
