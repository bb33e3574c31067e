//! The rules engine. From a puzzle's rules it derives the answer, the certificate, the mistakes,
//! the fragile grids and the explanations. It names no puzzle.

mod any_rules;
mod cells;
mod certificate;
mod checker;
mod direction;
pub(crate) mod explain;
pub(crate) mod fragility;
mod hazard;
mod mistakes;
mod model;
mod queue;
mod rules;
pub(crate) mod search;
mod solve;
mod space;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use cells::CellKind;
pub(crate) use certificate::Certificate;
pub use direction::Direction;
pub(crate) use direction::Order;
pub use hazard::Hazard;
pub(crate) use mistakes::change;
pub(crate) use model::Model;
pub use rules::{IMPOSSIBLE, Objective, Rules};
pub(crate) use solve::solve;
pub(crate) use space::{AnyRules, Space};
pub use state::{Move, State, StateField};
