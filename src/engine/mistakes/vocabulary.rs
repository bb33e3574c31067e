//! The words that a puzzle gives to its mistakes and explanations.

use crate::engine::cells::Legend;
use crate::engine::direction::Direction;
use crate::engine::hazard::Hazard;
use crate::engine::state::StateField;

/// A puzzle's own names for things.
#[derive(Clone, Debug)]
pub(crate) struct Vocabulary {
    pub legend: Legend,
    pub fields: &'static [StateField],
    pub hazard: Option<Hazard>,
    pub unit: &'static str,
    pub second_piece: &'static str,
}

/// A name, a summary and a fix.
pub(super) type Words = [String; 3];

macro_rules! words {
    ($($text:literal),*) => { [$(format!($text)),*] };
}

pub(super) use words;

/// The row or column on this side of a grid.
pub(super) fn edge(side: Direction) -> &'static str {
    match side {
        Direction::Down => "last row",
        Direction::Right => "last column",
        Direction::Up => "first row",
        Direction::Left => "first column",
    }
}
