//! A puzzle's rules as a state machine, for flawed solvers, fragility and explanations.
//! Exact solvers and certificate checkers never use it.

use std::fmt;

use crate::grid::{Grid, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Heading {
    Down,
    Right,
    Up,
    Left,
}

/// The order in which a search tries the four directions.
pub(crate) type Order = [Heading; 4];

impl Heading {
    pub const ALL: Order = [Self::Down, Self::Right, Self::Up, Self::Left];

    /// All 24 orders.
    pub fn orders() -> impl Iterator<Item = Order> {
        let every = (0..256).map(|code| [6, 4, 2, 0].map(|shift| Self::ALL[code >> shift & 3]));
        every.filter(|order| Self::ALL.iter().all(|heading| order.contains(heading)))
    }

    pub fn reversed(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The neighbour in this direction, unless the grid ends there.
    #[inline]
    pub fn advance(self, grid: &Grid, (row, col): Position) -> Option<Position> {
        match self {
            Self::Down => (row + 1 < grid.rows()).then_some((row + 1, col)),
            Self::Right => (col + 1 < grid.cols()).then_some((row, col + 1)),
            Self::Up => Some((row.checked_sub(1)?, col)),
            Self::Left => Some((row, col.checked_sub(1)?)),
        }
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["down", "right", "up", "left"][*self as usize])
    }
}

/// What a cell is to a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    Floor,
    Wall,
    Start,
    Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    row: u16,
    col: u16,
    /// The last move; none at the start.
    pub heading: Option<Heading>,
    /// Below 4: the set of targets delivered to, or the walls broken.
    pub progress: u8,
}

impl State {
    #[inline]
    pub fn new((row, col): Position, heading: Option<Heading>, progress: u8) -> Self {
        Self { row: row as u16, col: col as u16, heading, progress }
    }

    #[inline]
    pub fn position(self) -> Position {
        (self.row.into(), self.col.into())
    }

    /// Tells apart the states of one cell; below [`State::KEYS`].
    #[inline]
    pub fn key(self) -> u32 {
        u32::from(self.progress) * 5 + self.heading.map_or(4, |heading| heading as u32)
    }

    pub const KEYS: usize = 20;
}

pub(crate) trait Rules {
    /// What the answer is for a walk of no moves.
    const BASE: i64;
    /// Whether the last move limits the next.
    const HEADING_MATTERS: bool;

    fn grid(&self) -> &Grid;
    fn start(&self) -> State;
    /// The state after a move, if it is legal.
    fn step(&self, from: State, heading: Heading) -> Option<State>;
    fn is_goal(&self, state: State) -> bool;
    fn kind(&self, position: Position) -> Kind;

    /// Tells apart the states of one cell that have different futures.
    #[inline]
    fn key(state: State) -> u32 {
        if Self::HEADING_MATTERS { state.key() } else { state.progress.into() }
    }
}
