//! Solvers that make the mistakes people make.

use std::cell::RefCell;

use super::rules::Wallbreak;
use crate::grid::{Grid, Position};
use crate::puzzle::moves::{Heading, Kind, Order, Rules, State};
use crate::puzzle::search::bent;
use crate::puzzle::solver::Attempt;
use crate::puzzle::{Flaw, IMPOSSIBLE, Solver};

type Walk<'a> = Option<&'a mut Vec<Position>>;

pub(crate) const RING_SLOTS: usize = 10_000;

pub(super) fn solvers() -> Vec<Solver> {
    let flawed = |name, mistake, fix, attempt: Attempt| {
        Solver::flawed(name, mistake, Flaw { fix, attempt, order: Heading::ALL })
    };
    vec![
        flawed(
            "no-broken-flag",
            "Its visited array ignores whether a wall has been broken.",
            "Keep one visited array for walks that have broken a wall, and one for the rest.",
            no_broken_flag,
        ),
        flawed(
            "straight-through",
            "Leaves a broken wall only on the far side, so it cannot turn inside it.",
            "Step onto the wall like any cell, and leave it in any direction.",
            straight_through,
        ),
        flawed(
            "single-cell",
            "Looks for the exit only after a move, so it prints 0 when the start is the exit.",
            "Test for the exit when a cell leaves the queue, the start included.",
            single_cell,
        ),
        flawed(
            "ring-queue",
            "Its queue is a ring of 10,000 slots, which a wide frontier overwrites.",
            "Use a queue that grows, or one with a slot for every state.",
            ring_queue,
        ),
    ]
}

fn no_broken_flag(grid: &Grid, order: Order, walk: Walk<'_>) -> i64 {
    let rules = Wallbreak(grid);
    bent(&rules, order, walk, |from, heading| rules.step(from, heading), |_, _| 0)
}

fn straight_through(grid: &Grid, order: Order, walk: Walk<'_>) -> i64 {
    let rules = Wallbreak(grid);
    let in_wall = |state: State| rules.kind(state.position()) == Kind::Wall;
    let step = |from: State, heading| {
        rules.step(from, heading).filter(|_| !in_wall(from) || from.heading == Some(heading))
    };
    bent(&rules, order, walk, step, |_, to| if in_wall(to) { to.key() } else { Wallbreak::key(to) })
}

fn single_cell(grid: &Grid, order: Order, walk: Walk<'_>) -> i64 {
    let rules = Wallbreak(grid);
    if rules.is_goal(rules.start()) {
        return 0;
    }
    bent(&rules, order, walk, |from, heading| rules.step(from, heading), |_, to| Wallbreak::key(to))
}

/// A state, and the cells on the way to it.
type Slot = (State, u32);

thread_local! {
    /// The ring, and each cell's visited bits.
    static RING: RefCell<(Vec<Slot>, Vec<u8>)> = RefCell::default();
}

/// Entries that were overwritten leave no walk to show.
fn ring_queue(grid: &Grid, order: Order, _: Walk<'_>) -> i64 {
    let rules = Wallbreak(grid);
    RING.with_borrow_mut(|(ring, seen)| {
        ring.resize(RING_SLOTS, (rules.start(), 1));
        ring[0] = (rules.start(), 1);
        seen.clear();
        seen.resize(grid.cells().len(), 0);
        seen[0] = 1;
        let (mut head, mut tail) = (0, 1);
        while head != tail {
            let (from, length) = ring[head];
            head = (head + 1) % RING_SLOTS;
            if rules.is_goal(from) {
                return length.into();
            }
            for to in order.into_iter().filter_map(|heading| rules.step(from, heading)) {
                let seen = &mut seen[grid.index(to.position())];
                if *seen >> to.progress & 1 == 0 {
                    *seen |= 1 << to.progress;
                    ring[tail] = (to, length + 1);
                    tail = (tail + 1) % RING_SLOTS;
                }
            }
        }
        IMPOSSIBLE
    })
}
