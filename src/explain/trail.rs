//! What a picture shows: the board, and walks and regions on it.

use std::ops::Range;

use super::story::BuiltIn;
use super::words::count;
use crate::grid::{Grid, Position};
use crate::puzzle::Puzzle;
use crate::puzzle::moves::{Heading, Rules, State};
use crate::puzzle::search::Node;

/// A grid in the characters that it is drawn with.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub grid: Grid,
    pub floor: u8,
    pub wall: u8,
    /// How the characters differ from the input's, if they do.
    pub key: Option<&'static str>,
}

impl Board {
    pub(super) fn new(puzzle: &Puzzle, grid: &Grid) -> Self {
        let (floor, wall, mut grid) = (puzzle.format().floor, puzzle.format().wall, grid.clone());
        if BuiltIn::of(puzzle) != Some(BuiltIn::Wallbreak) {
            return Self { grid, floor, wall, key: None };
        }
        // Zeros and ones would be lost among step numbers.
        for cell in grid.cells_mut() {
            *cell = if *cell == wall { b'#' } else { b'.' };
        }
        grid.set((grid.rows() - 1, grid.cols() - 1), b'E');
        grid.set((0, 0), b'S');
        Self { grid, floor: b'.', wall: b'#', key: Some("# is a wall (1), . is floor (0)") }
    }

    pub fn is_wall(&self, (row, col): Position) -> bool {
        self.grid.at(row, col) == self.wall
    }

    pub fn marker(&self, (row, col): Position) -> Option<char> {
        let cell = self.grid.at(row, col);
        (cell != self.floor && cell != self.wall).then_some(cell.into())
    }
}

/// The cells that a search gets to.
#[derive(Clone, Debug)]
pub(crate) struct Region {
    pub caption: &'static str,
    /// In reading order.
    pub cells: Vec<bool>,
}

impl Region {
    pub(super) fn new<'n>(
        caption: &'static str,
        grid: &Grid,
        nodes: impl IntoIterator<Item = &'n Node>,
    ) -> Self {
        let mut cells = vec![false; grid.cells().len()];
        for node in nodes {
            cells[grid.index(node.state.position())] = true;
        }
        Self { caption, cells }
    }

    pub(super) fn len(&self) -> usize {
        self.cells.iter().filter(|&&reached| reached).count()
    }
}

/// One side of a comparison: a walk, a region, both, or just the board.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trail {
    pub title: String,
    pub wrong: bool,
    /// From the start cell; empty if there is none to show.
    pub walk: Vec<Position>,
    /// The start cell's number: 0 where the puzzle counts moves, 1 where it counts cells.
    pub first_number: usize,
    /// The move that ends the first leg, in a puzzle with two.
    pub turning_point: Option<usize>,
    /// What the walk is, if it does not reach the goal.
    pub unfinished: Option<&'static str>,
    pub region: Option<Region>,
}

impl Trail {
    /// Titled with its length.
    pub(super) fn of_walk<R: Rules>(rules: &R, who: &str, walk: Vec<Position>) -> Self {
        let first_delivery = || replay(rules, &walk).iter().position(|state| state.progress > 0);
        let turning_point = R::HEADING_MATTERS.then(first_delivery).flatten();
        let trail = Self { first_number: R::BASE as usize, turning_point, walk, ..Self::default() };
        let length = count(trail.moves() + trail.first_number, trail.unit());
        Self { title: format!("{who}: {length}"), ..trail }
    }

    /// What the puzzle counts.
    pub fn unit(&self) -> &'static str {
        if self.first_number == 0 { "move" } else { "cell" }
    }

    pub fn moves(&self) -> usize {
        self.walk.len().saturating_sub(1)
    }

    /// Each leg's cells, as a range of the walk. A leg starts on the cell that ends the one before.
    pub fn legs(&self) -> Vec<Range<usize>> {
        match self.turning_point {
            Some(step) if step < self.moves() => vec![0..step + 1, step..self.walk.len()],
            _ => Some(0..self.walk.len()).filter(|leg| !leg.is_empty()).into_iter().collect(),
        }
    }

    /// The direction of the move that leaves this step of the walk.
    pub fn heading(&self, step: usize) -> Option<Heading> {
        Some(heading_between(self.walk[step], *self.walk.get(step + 1)?))
    }
}

/// The cells must be neighbours.
pub(super) fn heading_between(from: Position, to: Position) -> Heading {
    match to.cmp(&from) {
        std::cmp::Ordering::Greater if to.0 == from.0 => Heading::Right,
        std::cmp::Ordering::Greater => Heading::Down,
        _ if to.0 == from.0 => Heading::Left,
        _ => Heading::Up,
    }
}

/// The states along a walk from the start, as far as it is legal.
pub(super) fn replay<R: Rules>(rules: &R, walk: &[Position]) -> Vec<State> {
    let mut onward = walk.iter().skip(1);
    let next = |from: &State| {
        let to = *onward.next()?;
        rules
            .step(*from, heading_between(from.position(), to))
            .filter(|state| state.position() == to)
    };
    std::iter::successors(Some(rules.start()), next).take(walk.len()).collect()
}
