//! Baekjoon 1175: visit both `C`, never moving in the same direction twice running.

mod checker;
pub(crate) mod exact;
mod flawed;
pub(crate) mod rules;
pub(crate) mod two_phase;

use std::time::Duration;

use exact::{astar, bfs4d, bitboard, brute_force, dijkstra, legs};

use super::{Limits, Prover, Puzzle, Solver, Theory, fragility};
use crate::grid::{Format, Symmetry};

pub(crate) const NAME: &str = "delivery";

pub(crate) fn format() -> Format {
    let format = Format::builder(b'.', b'#').marker(b'S', 1..=1).marker(b'C', 2..=2);
    format.build().expect("the delivery format is consistent")
}

pub(super) fn puzzle() -> Puzzle {
    let exact = [
        Solver::exact(
            "bfs4d",
            "The reference: BFS over row, column, heading and delivered set.",
            bfs4d::solve,
        ),
        Solver::exact("dijkstra", "Dijkstra's algorithm over states.", dijkstra::solve),
        Solver::exact("legs", "Heading-to-heading distances for each leg, combined.", legs::solve),
        Solver::exact("astar", "A* from the pathfinding crate.", astar::solve),
        Solver::exact("bitboard", "Whole frontiers moved by shifts and masks.", bitboard::solve),
        Solver::exact("brute-force", "Depth-first over walks.", brute_force::solve).up_to(20, 500),
    ];
    Puzzle {
        name: NAME.to_owned(),
        format: format(),
        limits: Limits { time: Duration::from_secs(2), memory_mb: 128 },
        solvers: exact.into_iter().chain(flawed::solvers()).collect(),
        theory: Some(Theory {
            alias: "1175",
            summary: "Fewest moves from S that visit both C, never the same direction twice running.",
            symmetries: &Symmetry::ALL,
            prover: Prover { certify: bfs4d::certify, check: checker::check },
            screen: bitboard::solve,
            fragility: |grid| fragility::measure(&rules::Delivery::new(grid)),
            ladder: Some(two_phase::LADDER),
        }),
    }
}
