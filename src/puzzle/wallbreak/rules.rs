//! Wallbreak as a state machine. Progress is the number of walls broken.

use crate::grid::{Grid, Position};
use crate::puzzle::moves::{Heading, Kind, Rules, State};

pub(crate) struct Wallbreak<'a>(pub &'a Grid);

impl Wallbreak<'_> {
    pub fn exit(&self) -> Position {
        (self.0.rows() - 1, self.0.cols() - 1)
    }
}

impl Rules for Wallbreak<'_> {
    const BASE: i64 = 1;
    const HEADING_MATTERS: bool = false;

    fn grid(&self) -> &Grid {
        self.0
    }

    fn start(&self) -> State {
        State::new((0, 0), None, 0)
    }

    #[inline]
    fn step(&self, from: State, heading: Heading) -> Option<State> {
        let to = heading.advance(self.0, from.position())?;
        let broken = from.progress + u8::from(self.0.cells()[self.0.index(to)] == b'1');
        (broken <= 1).then_some(State::new(to, Some(heading), broken))
    }

    #[inline]
    fn is_goal(&self, state: State) -> bool {
        state.position() == self.exit()
    }

    #[inline]
    fn kind(&self, position: Position) -> Kind {
        match position {
            (0, 0) => Kind::Start,
            _ if position == self.exit() => Kind::Target,
            (row, col) if self.0.at(row, col) == b'1' => Kind::Wall,
            _ => Kind::Floor,
        }
    }
}
