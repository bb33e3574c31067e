//! What a picture shows on its board: a walk, a region, or both.

use std::ops::Range;

use crate::engine::direction::Direction;
use crate::engine::hazard::NEVER;
use crate::engine::state::State;
use crate::grid::{Grid, Position};

/// The cells that a search or a hazard gets to.
#[derive(Clone, Debug)]
pub(crate) struct Region {
    pub caption: String,
    /// For each cell in reading order, when it is reached.
    times: Vec<u32>,
    /// Whether the times are drawn.
    pub timed: bool,
}

impl Region {
    pub fn of_states(caption: &str, grid: &Grid, states: impl IntoIterator<Item = State>) -> Self {
        let mut times = vec![NEVER; grid.cells().len()];
        for state in states {
            times[grid.index(state.position())] = 0;
        }
        Self { caption: caption.to_owned(), times, timed: false }
    }

    pub(super) fn of_times(caption: String, times: Vec<u32>) -> Self {
        Self { caption, times, timed: true }
    }

    /// Takes a cell's index.
    pub fn holds(&self, cell: usize) -> bool {
        self.times[cell] != NEVER
    }

    /// The time to draw on a cell, if there is one.
    pub fn time(&self, cell: usize) -> Option<u32> {
        (self.timed && self.holds(cell)).then(|| self.times[cell])
    }
}

/// One side of a comparison: a walk, a region, both, or just the board.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trail {
    pub title: String,
    pub wrong: bool,
    /// From the start cell; empty if there is none to show.
    pub walk: Vec<Position>,
    /// The start cell's number: 0 where moves are counted, 1 where cells are.
    pub first_number: usize,
    /// The move that ends the first leg, where a walk collects something.
    pub turning_point: Option<usize>,
    /// What the walk is, if it does not reach the goal.
    pub unfinished: Option<&'static str>,
    pub region: Option<Region>,
}

impl Trail {
    /// What the numbers on the walk count.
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

    /// The direction of the move that leaves this step of the walk, if it goes to a neighbour.
    pub fn direction(&self, step: usize) -> Option<Direction> {
        Direction::between(self.walk[step], *self.walk.get(step + 1)?)
    }
}
