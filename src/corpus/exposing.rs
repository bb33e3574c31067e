//! Finds a few small grids that together expose every mistake of a puzzle.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::case::{Case, Origin};
use crate::engine::IMPOSSIBLE;
use crate::generate::{Family, mutant, random_for};
use crate::grid::Grid;
use crate::puzzles::{Puzzle, Solver};

const ROUNDS: u64 = 24;
const GRIDS_PER_ROUND: u64 = 64;
/// With several grids for each mistake, there is a choice of those that expose many.
const GRIDS_PER_MISTAKE: usize = 3;

fn exposes(solver: &Solver, grid: &Grid, right: i64) -> bool {
    solver.run(grid).contradicts(right)
}

/// Cases for the mistakes that `known` leaves unexposed, those that expose most first. Mistakes of
/// size are left to the extremes. The result is the same on any number of threads.
pub(super) fn cover(puzzle: &Puzzle, known: &[Case]) -> Vec<Case> {
    let small = |solver: &&Solver| solver.mistake().is_some_and(|mistake| !mistake.needs_size());
    let mut mistakes: Vec<_> = puzzle.mistakes().filter(small).collect();
    for grid in known.iter().filter(|case| !case.is_large()).map(|case| case.grid(puzzle.format()))
    {
        let right = puzzle.screen(&grid);
        mistakes.retain(|solver| !exposes(solver, &grid, right));
    }
    let with_exposed = |grid: Grid| {
        let right = puzzle.screen(&grid);
        let exposed = (0..mistakes.len()).filter(|&at| exposes(mistakes[at], &grid, right));
        (exposed.collect::<Vec<_>>(), grid)
    };
    let mut grids: Vec<_> = search(puzzle, &mistakes).into_par_iter().map(with_exposed).collect();
    let mut cases = Vec::new();
    while let Some((exposed, grid)) = grids
        .iter()
        .min_by_key(|(exposed, grid)| (Reverse(exposed.len()), grid.cells().len()))
        .cloned()
    {
        let commonness =
            |mistake: &&usize| grids.iter().filter(|(other, _)| other.contains(mistake)).count();
        let Some(&rarest) = exposed.iter().min_by_key(commonness) else { break };
        let (name, answer) =
            (mistakes[rarest].name().to_owned(), puzzle.answer(puzzle.solve(&grid)));
        let note = format!("Mistakes that it is the first to expose: {}.", exposed.len());
        cases.push(Case { note, ..Case::new(puzzle, name, Origin::Exposing, grid, answer) });
        for (other, _) in &mut grids {
            other.retain(|mistake| !exposed.contains(mistake));
        }
    }
    cases
}

/// Random grids find the common mistakes. The rare ones live next to those, and on long walks.
fn search(puzzle: &Puzzle, mistakes: &[&Solver]) -> Vec<Grid> {
    let format = puzzle.format();
    let mut wanted: Vec<_> = mistakes.iter().map(|&solver| (solver, GRIDS_PER_MISTAKE)).collect();
    let (mut found, mut parents) = (Vec::new(), Vec::<(i64, Grid)>::new());
    for round in 0..ROUNDS {
        if wanted.is_empty() || crate::interrupt::requested() {
            break;
        }
        let draw = |number| {
            let random = &mut random_for(round, number);
            let grid = match parents.choose(random).filter(|_| random.random_ratio(2, 3)) {
                Some((_, parent)) => mutant(format, parent, random),
                None => Family::ordinary(format, random).sample_within(format, 6, random),
            };
            let right = puzzle.screen(&grid);
            let exposed: Vec<_> =
                wanted.iter().map(|(solver, _)| exposes(solver, &grid, right)).collect();
            (grid, right, exposed)
        };
        let drawn: Vec<_> = (0..GRIDS_PER_ROUND).into_par_iter().map(draw).collect();
        for (grid, right, exposed) in drawn {
            let hits =
                wanted.iter_mut().zip(exposed).filter(|((_, left), exposed)| *exposed && *left > 0);
            let hits = hits.map(|((_, left), _)| *left -= 1).count();
            if right != IMPOSSIBLE {
                let length = right * 100 / (grid.rows() + grid.cols()) as i64;
                parents.push((if hits > 0 { i64::MAX } else { length }, grid.clone()));
            }
            found.extend((hits > 0).then_some(grid));
        }
        wanted.retain(|&(_, left)| left > 0);
        parents.sort_by_key(|&(worth, _)| Reverse(worth));
        parents.truncate(found.len() + GRIDS_PER_ROUND as usize);
    }
    found
}
