//! The mistakes that are made before the search begins: in reading the grid, and in its limits.

use std::borrow::Cow;

use super::change::{Change, Misread, Slip, Spread};
use crate::engine::cells::{CellKind, Legend};
use crate::engine::direction::Direction;
use crate::engine::hazard::{Hazard, NEVER, spread};
use crate::engine::queue::CheapestFirst;
use crate::engine::space::{AnyRules, Space};
use crate::grid::{Grid, Size};

/// The grid as a solver with this change sees it.
pub(crate) fn read<'g>(legend: &Legend, change: Change, grid: &'g Grid) -> Cow<'g, Grid> {
    let Change::Input(misread) = change else { return Cow::Borrowed(grid) };
    let letters = |at: u8| &legend.markers[usize::from(at)].cells;
    let mut cells = grid.cells().to_vec();
    let (mut size, mut points) = (grid.size(), grid.points().to_vec());
    let mut replace = |wanted: &dyn Fn(u8) -> bool, by| {
        cells.iter_mut().filter(|cell| wanted(**cell)).for_each(|cell| *cell = by);
    };
    match misread {
        Misread::SidesSwapped => size = Size::new(size.cols, size.rows),
        Misread::PointsSwapped => {
            for (row, col) in
                points.iter_mut().filter(|(row, col)| *col < size.rows && *row < size.cols)
            {
                std::mem::swap(row, col);
            }
        }
        Misread::AsFloor(kind) => replace(&|cell| legend.kind(cell) == kind, legend.floor),
        Misread::AsWall(at) => {
            replace(&|cell| legend.kind(cell) == CellKind::Marker(at), legend.wall);
        }
        Misread::LastLetterAsFloor(at) => {
            replace(&|cell| letters(at).last() == Some(&cell), legend.floor);
        }
        Misread::OnlyFirst(at) | Misread::OnlyLast(at) => {
            for &letter in letters(at) {
                let mut places = cells.iter_mut().filter(|cell| **cell == letter);
                if misread == Misread::OnlyFirst(at) {
                    places.next()
                } else {
                    places.next_back()
                };
                places.for_each(|cell| *cell = legend.floor);
            }
        }
    }
    let mut seen = Grid::new(size, cells, grid.parameters().to_vec());
    seen.set_values(grid.values().to_vec());
    seen.set_points(points);
    seen.set_layers(grid.layers());
    Cow::Owned(seen)
}

/// Gives the space the budgets and the hazard that a solver with this change believes in.
pub(crate) fn adjust<R: AnyRules>(change: Change, space: &mut Space<'_, R>) {
    match (change, space.rules.hazard()) {
        (Change::Field(field, Slip::OneMore), _) => space.values[field] += 1,
        (Change::Field(field, Slip::OneFewer), _) => {
            space.values[field] = (space.values[field] - 1).max(1);
        }
        (Change::Hazard(mistake), Some(hazard)) => {
            space.hazard_times = times(mistake, hazard, space);
        }
        _ => {}
    }
}

fn times<R: AnyRules>(mistake: Spread, hazard: Hazard, space: &Space<'_, R>) -> Vec<u32> {
    let grid = space.grid;
    let open = |cell| !hazard.stopped_by.contains(&cell);
    let mut sources = hazard.source_cells(grid);
    let mut times = match mistake {
        Spread::Into(extra) | Spread::Through(extra) => {
            spread(grid, sources, |cell| open(cell) || cell == extra)
        }
        Spread::FirstSource | Spread::LastSource => {
            let one =
                if mistake == Spread::FirstSource { sources.next() } else { sources.next_back() };
            spread(grid, one, |cell| open(cell) && !hazard.sources.contains(&cell))
        }
        Spread::InPlace => in_place(grid, sources, open),
        _ => space.hazard_times.clone(),
    };
    let starts: Vec<_> = space.starts(0).iter().map(|start| grid.index(start.position())).collect();
    let mut is_goal = vec![false; times.len()];
    space.goal_cells().for_each(|goal| is_goal[goal] = true);
    for (index, (time, &cell)) in times.iter_mut().zip(grid.cells()).enumerate() {
        let plain = open(cell) && !starts.contains(&index);
        *time = match (mistake, *time) {
            _ if hazard.sources.contains(&cell) => 0,
            (Spread::DryIsReached, NEVER) if plain => 0,
            (Spread::Through(extra), _) if cell == extra => NEVER,
            (_, NEVER) | (Spread::Still, _) => NEVER,
            (Spread::TiesAreSafe, time) => time + 1,
            (Spread::TiesAtGoalLose, time) if is_goal[index] => time - 1,
            (Spread::Early, time) if plain => time - 1,
            (Spread::CatchesLeaving, time) if !is_goal[index] => time - 1,
            (Spread::Instant, _) if plain => 0,
            (_, time) => time,
        };
    }
    times
}

/// A scan in reading order spreads from what it has just reached, so right and down take no time.
fn in_place(
    grid: &Grid,
    sources: impl Iterator<Item = usize>,
    open: impl Fn(u8) -> bool,
) -> Vec<u32> {
    let (mut times, mut queue) = (vec![NEVER; grid.cells().len()], CheapestFirst::starting_at(1));
    let mut scanned = vec![false; times.len()];
    for source in sources {
        times[source] = 0;
        queue.push(1, source);
    }
    while let Some((scan, from)) = queue.pop() {
        let ways = Direction::ALL.into_iter().filter(|_| !scanned[from]);
        let onward =
            ways.filter_map(|way| Some(grid.index(way.advance(grid, grid.position(from))?)));
        for to in onward.filter(|&to| open(grid.cells()[to])) {
            times[to] = scan.min(times[to]);
            queue.push(scan + u32::from(to < from), to);
        }
        scanned[from] = true;
    }
    times
}
