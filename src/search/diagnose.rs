//! Names a program's mistake only where it answers exactly as a flawed solver does.

use rayon::prelude::*;

use crate::corpus::{Case, LARGE, Origin, images};
use crate::grid::Grid;
use crate::puzzle::moves::{Heading, Order};
use crate::puzzle::{Puzzle, Solver};

const MOST_GRIDS: usize = 240;
/// With fewer answers than this, a match could be chance.
const FEWEST_GRIDS: usize = 40;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Diagnosis<'a> {
    pub solver: &'a Solver,
    pub order: Order,
    /// On how many grids the two were compared, and agreed.
    pub grids: usize,
    /// On how many of those both are wrong.
    pub wrong: usize,
}

/// `ask` gives the program's answer: `Some(None)` if it gave no number, and `None` once there is no
/// more time to ask.
pub(crate) fn diagnose<'a>(
    puzzle: &'a Puzzle,
    corpus: &[Case],
    (failing, got): (&Grid, i64),
    ask: impl Fn(&Grid) -> Option<Option<i64>> + Sync,
) -> Option<Diagnosis<'a>> {
    let answers_as = |solver: &Solver, order, grid: &Grid, answer| {
        solver.flaw().is_some_and(|flaw| Some((flaw.attempt)(grid, order, None)) == answer)
    };
    let own_order_first = |solver: &'a Solver| {
        let own = solver.flaw().map(|flaw| flaw.order);
        let others = Heading::orders().filter(move |&order| own.is_some_and(|own| own != order));
        own.into_iter().chain(others).map(move |order| (solver, order))
    };
    let mut suspects: Vec<_> = puzzle.solvers().iter().flat_map(own_order_first).collect();
    suspects.retain(|&(solver, order)| answers_as(solver, order, failing, Some(got)));
    let (telling, needed) = telling_grids(puzzle, corpus, failing);
    let (mut grids, mut wrong) = (1, 1);
    // In small batches, so that a program like no solver is soon let go.
    for batch in telling.chunks(8).take_while(|_| !crate::interrupt::requested()) {
        if suspects.is_empty() {
            return None;
        }
        let answers: Vec<_> = batch.par_iter().map(&ask).collect();
        for (grid, answer) in batch.iter().zip(answers) {
            let Some(answer) = answer else { continue };
            suspects.retain(|&(solver, order)| answers_as(solver, order, grid, answer));
            grids += 1;
            wrong += usize::from(answer != Some(puzzle.solve(grid)));
        }
    }
    let &(solver, order) = suspects.first().filter(|_| grids >= needed)?;
    Some(Diagnosis { solver, order, grids, wrong })
}

/// The grids that tell flawed solvers apart, the best first, and how many must be answered.
fn telling_grids(puzzle: &Puzzle, corpus: &[Case], failing: &Grid) -> (Vec<Grid>, usize) {
    // Many faults give -1 on one large grid; only the other large grids tell them apart.
    let at_scale = failing.cells().len() > LARGE;
    let (large, small): (Vec<_>, Vec<_>) = corpus.iter().partition(|case| case.is_large());
    let mut grids: Vec<_> =
        large.iter().filter(|_| at_scale).map(|case| case.grid(puzzle.format())).collect();
    let needed = grids.len() + FEWEST_GRIDS;
    let turned = |case: &&Case| {
        (case.origin != Origin::Smallest, images(puzzle, &case.grid(puzzle.format())))
    };
    let mut ranked = Vec::new();
    for (later, images) in small.iter().map(turned) {
        ranked.extend(images.into_iter().enumerate().map(|(turn, grid)| ((later, turn), grid)));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    for (_, grid) in ranked {
        if grids.len() + 1 < MOST_GRIDS && grid != *failing && !grids.contains(&grid) {
            grids.push(grid);
        }
    }
    (grids, needed)
}
