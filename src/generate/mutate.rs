//! Small random changes that keep a grid valid.

use rand::RngExt;

use super::terrain::anywhere;
use super::{Random, pick};
use crate::grid::{Format, Grid, Symmetry};

/// The grid after one change, which now and then changes nothing.
pub(crate) fn mutate(format: &Format, grid: &Grid, random: &mut Random) -> Grid {
    let mut mutant = grid.clone();
    match random.random_range(0..16) {
        0..6 => {
            let place = anywhere(grid.size(), random);
            let cell = grid.at(place.0, place.1);
            if !format.is_marker(cell) {
                mutant.set(place, if cell == format.wall { format.floor } else { format.wall });
            }
        }
        6..11 => move_cell(format, &mut mutant, random),
        11..14 => return resize(format, grid, random).unwrap_or(mutant),
        14 => {
            let image = pick(random, &Symmetry::ALL).apply(grid);
            return if format.allows(&image) { image } else { mutant };
        }
        _ => {
            for (value, parameter) in mutant.parameters_mut().iter_mut().zip(&format.parameters) {
                let nudged = value.saturating_add(random.random_range(-1..=1));
                *value = nudged.clamp(*parameter.range.start(), *parameter.range.end());
            }
            let cells: Vec<u8> = format.alphabet().collect();
            mutant.set(anywhere(grid.size(), random), pick(random, &cells));
        }
    }
    format.settle(&mut mutant, &[]);
    mutant
}

/// Swaps a marker, or failing that any cell, with one near it or one anywhere.
fn move_cell(format: &Format, grid: &mut Grid, random: &mut Random) {
    let cells = 0..grid.cells().len();
    let markers: Vec<_> = cells.clone().filter(|&at| format.is_marker(grid.cells()[at])).collect();
    let from = if markers.is_empty() { random.random_range(cells) } else { pick(random, &markers) };
    let (row, col) = grid.position(from);
    let mut near =
        |at: usize, side: usize| random.random_range(at.saturating_sub(1)..side.min(at + 2));
    let choices = [(near(row, grid.rows()), near(col, grid.cols())), anywhere(grid.size(), random)];
    let to = grid.index(pick(random, &choices));
    grid.cells_mut().swap(from, to);
}

/// Drops or doubles one row or column.
fn resize(format: &Format, grid: &Grid, random: &mut Random) -> Option<Grid> {
    let mut lines = [grid.rows(), grid.cols()].map(|side| (0..side).collect::<Vec<_>>());
    let changed = &mut lines[usize::from(random.random::<bool>())];
    let line = random.random_range(0..changed.len());
    if random.random() {
        changed.remove(line);
    } else {
        changed.insert(line, line);
    }
    format.keep(grid, &lines[0], &lines[1])
}
