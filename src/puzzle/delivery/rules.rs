//! Delivery as a state machine. Progress has a bit for each `C`, in reading order.

use crate::grid::{Grid, Position};
use crate::puzzle::moves::{Heading, Kind, Rules, State};

pub(crate) struct Delivery<'a> {
    grid: &'a Grid,
    start: usize,
    first_target: usize,
}

impl<'a> Delivery<'a> {
    #[inline]
    pub fn new(grid: &'a Grid) -> Self {
        let find = |wanted| grid.cells().iter().position(|&cell| cell == wanted).unwrap_or(0);
        Self { grid, start: find(b'S'), first_target: find(b'C') }
    }
}

impl Rules for Delivery<'_> {
    const BASE: i64 = 0;
    const HEADING_MATTERS: bool = true;

    fn grid(&self) -> &Grid {
        self.grid
    }

    fn start(&self) -> State {
        State::new(self.grid.position(self.start), None, 0)
    }

    #[inline]
    fn step(&self, from: State, heading: Heading) -> Option<State> {
        if from.heading == Some(heading) {
            return None;
        }
        let to = heading.advance(self.grid, from.position())?;
        let index = self.grid.index(to);
        let delivered = match self.grid.cells()[index] {
            b'#' => return None,
            b'C' => 1 + u8::from(index != self.first_target),
            _ => 0,
        };
        Some(State::new(to, Some(heading), from.progress | delivered))
    }

    #[inline]
    fn is_goal(&self, state: State) -> bool {
        state.progress == 0b11
    }

    fn kind(&self, (row, col): Position) -> Kind {
        match self.grid.at(row, col) {
            b'#' => Kind::Wall,
            b'S' => Kind::Start,
            b'C' => Kind::Target,
            _ => Kind::Floor,
        }
    }
}
