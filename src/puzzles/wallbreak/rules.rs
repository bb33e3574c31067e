//! The rules.

use crate::engine::{Move, Rules, State, StateField};
use crate::grid::{Grid, Symmetry};

pub(super) const BREAKS: usize = 0;

pub(super) struct Wallbreak;

impl Rules for Wallbreak {
    const FIELDS: &[StateField] = &[StateField::budget("breaks", |_| 1)];
    const UNIT: &str = "cell";
    // A walk is as good backwards.
    const SYMMETRIES: &[Symmetry] = &Symmetry::KEEPING_CORNERS;
    const REMOVING_A_WALL_ONLY_HELPS: bool = true;

    fn new(_: &Grid) -> Self {
        Self
    }

    fn starts(&self, _: &Grid) -> impl IntoIterator<Item = State> {
        [State::new((0, 0))]
    }

    #[inline]
    fn moves(&self, grid: &Grid, from: State, mut add: impl FnMut(Move)) {
        from.each_neighbour(grid, |direction, to| {
            let breaks = from.get(BREAKS) + usize::from(to.cell(grid) == b'1');
            add(Move::step(direction, to.with(BREAKS, breaks)));
        });
    }

    fn is_goal(&self, grid: &Grid, state: State) -> bool {
        state.position() == (grid.rows() - 1, grid.cols() - 1)
    }

    fn answer(&self, moves: u32) -> i64 {
        i64::from(moves) + 1
    }
}
