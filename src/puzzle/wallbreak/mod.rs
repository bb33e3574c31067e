//! Baekjoon 2206: walk from corner to corner, breaking at most one wall.

mod checker;
pub(crate) mod exact;
pub(crate) mod flawed;
pub(crate) mod rules;

use std::time::Duration;

use exact::{bfs3d, bitboard, dijkstra, each_wall, two_sided};

use super::{Limits, Prover, Puzzle, Solver, Theory, fragility};
use crate::grid::{Format, Symmetry};

pub(crate) const NAME: &str = "wallbreak";

pub(crate) fn format() -> Format {
    let sized = Format::builder(b'0', b'1').rows(1..=1000).cols(1..=1000);
    sized.pin(0, 0, b'0').pin(-1, -1, b'0').build().expect("the wallbreak format is consistent")
}

pub(super) fn puzzle() -> Puzzle {
    let exact = [
        Solver::exact(
            "bfs3d",
            "The reference: BFS over row, column and whether a wall is broken.",
            bfs3d::solve,
        ),
        Solver::exact("dijkstra", "Dijkstra's algorithm over states.", dijkstra::solve),
        Solver::exact(
            "two-sided",
            "Distances from each corner, joined over each wall.",
            two_sided::solve,
        ),
        Solver::exact("bitboard", "Whole frontiers moved by shifts and masks.", bitboard::solve),
        Solver::exact("each-wall", "Removes each wall in turn; plain BFS.", each_wall::solve)
            .up_to(400, 10_000),
    ];
    Puzzle {
        name: NAME.to_owned(),
        format: format(),
        limits: Limits { time: Duration::from_secs(2), memory_mb: 192 },
        solvers: exact.into_iter().chain(flawed::solvers()).collect(),
        theory: Some(Theory {
            alias: "2206",
            summary: "Fewest cells from the top left to the bottom right, breaking at most one wall.",
            // Those that keep the pair of corners; a walk is as good backwards.
            symmetries: &[
                Symmetry::IDENTITY,
                Symmetry::TRANSPOSE,
                Symmetry::HALF_TURN,
                Symmetry::ANTI_TRANSPOSE,
            ],
            prover: Prover { certify: bfs3d::certify, check: checker::check },
            screen: bitboard::solve,
            fragility: |grid| fragility::measure(&rules::Wallbreak(grid)),
            ladder: None,
        }),
    }
}
