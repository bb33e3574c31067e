//! What a picture shows on its board: a walk, a region, or both.

use std::ops::Range;

use crate::engine::direction::{Direction, offset};
use crate::engine::hazard::NEVER;
use crate::engine::state::State;
use crate::input::{Grid, Position};

/// The cells that a search or a hazard gets to, or the numbers in them all.
#[derive(Clone, Debug)]
pub(crate) struct Region {
    pub caption: String,
    /// For each cell in reading order, when it is reached or what it holds.
    labels: Vec<i64>,
    /// Whether the labels are drawn.
    pub labelled: bool,
}

impl Region {
    pub fn of_states(caption: &str, grid: &Grid, states: impl IntoIterator<Item = State>) -> Self {
        let mut labels = vec![NEVER.into(); grid.cells().len()];
        for state in states {
            labels[grid.index(state.position())] = 0;
        }
        Self { caption: caption.to_owned(), labels, labelled: false }
    }

    /// The numbers in the cells, if the grid has such.
    pub fn of_numbers(grid: &Grid) -> Option<Self> {
        (!grid.values().is_empty()).then(|| Self {
            caption: "the cells' numbers".to_owned(),
            labels: grid.values().to_vec(),
            labelled: true,
        })
    }

    pub(super) fn of_times(caption: String, times: &[u32]) -> Self {
        Self { caption, labels: times.iter().map(|&time| time.into()).collect(), labelled: true }
    }

    /// Takes a cell's index.
    pub fn holds(&self, cell: usize) -> bool {
        self.labels[cell] != i64::from(NEVER)
    }

    /// The number to draw on a cell, if there is one.
    pub fn label(&self, cell: usize) -> Option<i64> {
        (self.labelled && self.holds(cell)).then(|| self.labels[cell])
    }
}

/// One side of a comparison: a walk, a region, both, or just the board.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trail {
    pub title: String,
    pub wrong: bool,
    /// From the start cell; empty if there is none to show.
    pub walk: Vec<Position>,
    /// For each move, its direction if it has one. It may go far that way, or nowhere.
    pub directions: Vec<Option<Direction>>,
    /// The last move, where that leads off the grid.
    pub exit: Option<Direction>,
    /// The walk of a second piece.
    pub companion: Option<Box<Trail>>,
    /// The start cell's number: 0 where moves are counted, 1 where cells are.
    pub first_number: usize,
    /// The move that ends the first leg, where a walk collects something.
    pub turning_point: Option<usize>,
    /// What the walk is, if it does not reach the goal.
    pub unfinished: Option<&'static str>,
    pub region: Option<Region>,
}

impl Trail {
    /// The second piece's walk, as a trail to draw beside this one.
    pub fn beside(&self) -> Option<Self> {
        let companion = self.companion.as_deref()?.clone();
        let whose = if self.wrong { "wrong" } else { "best" };
        Some(Self {
            title: format!("{} in the {whose} walk", companion.title),
            wrong: self.wrong,
            ..companion
        })
    }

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

    /// The direction of the move that leaves this step of the walk, if it has one.
    pub fn direction(&self, step: usize) -> Option<Direction> {
        *self.directions.get(step)?
    }

    /// The rows down and the columns to the right that this move goes.
    pub fn offset(&self, step: usize) -> (isize, isize) {
        offset(self.walk[step], self.walk[step + 1])
    }

    /// The cells that this move leaves in its direction: one for a step, and more for a slide.
    pub fn lane(&self, step: usize) -> impl Iterator<Item = (Position, Direction)> {
        let (from, (down, right)) = (self.walk[step], self.offset(step));
        self.direction(step).into_iter().flat_map(move |way| {
            let by = way.offset();
            let cell = move |far| {
                (from.0.wrapping_add_signed(by.0 * far), from.1.wrapping_add_signed(by.1 * far))
            };
            (0..down * by.0 + right * by.1).map(move |far| (cell(far), way))
        })
    }
}
