//! Baekjoon 3055: reach the den ahead of the spreading water.

mod exact;
mod rules;

use rules::Flood;

use super::entry::Entry;
use super::limits::Limits;
use super::puzzle::Puzzle;
use super::solver::Solver;
use crate::engine::change::{Change, Spread};
use crate::grid::Format;

pub(super) const ENTRY: Entry = Entry {
    alias: "3055",
    summary: "Fewest moves from S to D, entering each cell before the water * does; or KAKTUS.",
    puzzle,
};

fn puzzle() -> Puzzle {
    let ends = Format::builder(b'.', b'X').marker(b'S', 1..=1).marker(b'D', 1..=1);
    let format = ends.marker(b'*', 0..=usize::MAX).build().expect("the format is consistent");
    let two_maps = "The reference: compares the hedgehog's distances with the water's.";
    let spreads =
        [Spread::TiesAreSafe, Spread::FirstSource, Spread::DryIsReached, Spread::Into(b'D')];
    let puzzle = Puzzle::from_rules::<Flood>("boj-3055", format)
        .solved_by([Solver::exact("two-maps", two_maps, exact::solve)])
        .featuring_all(spreads.map(Change::Hazard));
    Puzzle { limits: Limits::new(1, 128), no_walk: "KAKTUS", ..puzzle }
}
