//! Searches for small grids with a property that is cheap to test.

use rand::seq::IndexedRandom;

use super::Random;
use super::family::Family;
use super::mutate::mutate;
use crate::grid::{Format, Grid};

const DRAWS: usize = 600;
/// Mutants may grow to this many cells, or to the size of their parent.
const MOST_CELLS: usize = 72;

/// Up to `count` different grids that are `wanted`. As many as half are drawn afresh, so that they
/// are not all alike; the rest are mutants of those and of the grids in `near`.
pub(crate) fn sift(
    format: &Format,
    wanted: &dyn Fn(&Grid) -> bool,
    mut near: Vec<Grid>,
    count: usize,
    random: &mut Random,
) -> Vec<Grid> {
    let mut found = Vec::new();
    for draw in 0..2 * DRAWS {
        let afresh = draw < DRAWS && found.len() < count / 2;
        let grid = match near.choose(random).filter(|_| !afresh) {
            Some(parent) => mutant(format, parent, random),
            None => Family::ordinary(format, random).sample_within(format, 7, random),
        };
        if !near.contains(&grid) && wanted(&grid) {
            near.push(grid.clone());
            found.push(grid);
        }
        if found.len() == count {
            break;
        }
    }
    found
}

/// One change or a few.
pub(crate) fn mutant(format: &Format, parent: &Grid, random: &mut Random) -> Grid {
    /// A format may have only one grid.
    const MOST_TRIES: usize = 1_000;
    let mut grid = parent.clone();
    for _ in 0..MOST_TRIES {
        let next = mutate(format, &grid, random);
        if next.cells().len() <= MOST_CELLS.max(parent.cells().len()) {
            grid = next;
        }
        if grid != *parent && rand::RngExt::random(random) {
            break;
        }
    }
    grid
}
