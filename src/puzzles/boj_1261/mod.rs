//! Baekjoon 1261: walk from corner to corner, breaking as few walls as possible.

mod exact;
mod rules;

use rules::FewestWalls;

use super::entry::Entry;
use super::limits::Limits;
use super::puzzle::Puzzle;
use super::solver::Solver;
use crate::engine::change::{Change, Misread, Moves};
use crate::engine::search::{Marking, Method, Queue};
use crate::grid::{Field, Format};

pub(super) const ENTRY: Entry = Entry {
    alias: "1261",
    summary: "Fewest walls broken from the top left to the bottom right. The header gives the columns first.",
    puzzle,
};

fn puzzle() -> Puzzle {
    let sized = Format::builder(b'0', b'1').header(vec![vec![Field::Cols, Field::Rows]]);
    let format = sized.rows(1..=100).cols(1..=100).pin(0, 0, b'0').pin(-1, -1, b'0').build();
    let peeling = "The reference: floods the open cells, breaks the rim, and counts the rounds.";
    let puzzle =
        Puzzle::from_rules::<FewestWalls>("boj-1261", format.expect("the format is consistent"))
            .solved_by([Solver::exact("peeling", peeling, exact::solve)])
            .featuring_all([
                Change::Method(Method {
                    queue: Queue::Oldest,
                    marking: Marking::WhenQueued,
                    stops_early: false,
                }),
                Change::Moves(Moves::OnlyDownAndRight),
                Change::Input(Misread::SidesSwapped),
            ]);
    Puzzle { limits: Limits { extra_time: false, ..Limits::new(1, 128) }, ..puzzle }
}
