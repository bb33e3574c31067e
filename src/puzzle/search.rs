//! A breadth-first search whose every part can be bent: the flawed solvers are made of it.

use std::cell::Cell;

use super::IMPOSSIBLE;
use super::moves::{Heading, Order, Rules, State};
use crate::grid::{Grid, Position};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub state: State,
    pub moves: u32,
    /// A root is its own parent.
    pub parent: u32,
}

/// What to do with a state that has just been reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Then {
    Continue,
    Stop,
}

/// Every node that was reached, in order, over one or more phases.
#[derive(Default)]
pub(crate) struct Search {
    pub nodes: Vec<Node>,
    /// For each cell, the set of keys seen in this phase.
    seen: Vec<u32>,
}

thread_local! {
    static SPARE: Cell<Search> = Cell::default();
}

impl Search {
    /// Lends a search that holds only the root, as node 0, and reuses its memory afterwards.
    pub fn from_root<T>(root: State, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut search = SPARE.take();
        search.nodes.clear();
        search.nodes.push(Node { state: root, moves: 0, parent: 0 });
        let result = work(&mut search);
        SPARE.set(search);
        result
    }

    /// The last search that `work` borrowed, as it left it; empty if it borrowed none.
    pub fn left_by(work: impl FnOnce()) -> Self {
        SPARE.take();
        work();
        SPARE.take()
    }

    /// Runs one phase from node `from`, with nothing else seen, and gives the node it stopped at.
    ///
    /// `key` maps a move (from, to) to a number below 32: a cell is entered once for each.
    #[inline]
    pub fn phase(
        &mut self,
        grid: &Grid,
        from: usize,
        order: Order,
        step: impl Fn(State, Heading) -> Option<State>,
        key: impl Fn(State, State) -> u32,
        mut reached: impl FnMut(&Node) -> Then,
    ) -> Option<usize> {
        self.seen.clear();
        self.seen.resize(grid.cells().len(), 0);
        let root = self.nodes[from].state;
        self.seen[grid.index(root.position())] = 1 << key(root, root);
        let (mut parent, mut next) = (from, self.nodes.len());
        loop {
            let Node { state: here, moves, .. } = *self.nodes.get(parent)?;
            for heading in order {
                let Some(state) = step(here, heading) else { continue };
                let seen = &mut self.seen[grid.index(state.position())];
                let bit = 1 << key(here, state);
                if *seen & bit == 0 {
                    *seen |= bit;
                    let node = Node { state, moves: moves + 1, parent: parent as u32 };
                    self.nodes.push(node);
                    if reached(&node) == Then::Stop {
                        return Some(self.nodes.len() - 1);
                    }
                }
            }
            (parent, next) = (next, next + 1);
        }
    }

    /// One phase that stops at the first goal.
    #[inline]
    pub fn seek<R: Rules>(
        &mut self,
        rules: &R,
        from: usize,
        order: Order,
        step: impl Fn(State, Heading) -> Option<State>,
        key: impl Fn(State, State) -> u32,
    ) -> Option<usize> {
        if rules.is_goal(self.nodes[from].state) {
            return Some(from);
        }
        let at_goal = |node: &Node| Then::stop_if(rules.is_goal(node.state));
        self.phase(rules.grid(), from, order, step, key, at_goal)
    }

    /// One phase by the true rules that stops at the first goal.
    #[inline]
    pub fn seek_truly<R: Rules>(&mut self, rules: &R, from: usize, order: Order) -> Option<usize> {
        self.seek(rules, from, order, |from, heading| rules.step(from, heading), |_, to| R::key(to))
    }

    /// The cells from the root to this node.
    pub fn walk(&self, mut node: usize) -> Vec<Position> {
        let mut walk = vec![self.nodes[node].state.position()];
        while node != 0 {
            node = self.nodes[node].parent as usize;
            walk.push(self.nodes[node].state.position());
        }
        walk.reverse();
        walk
    }

    /// The answer of a solver that ended at `end`, and its walk if one is wanted.
    pub fn conclude<R: Rules>(&self, end: Option<usize>, walk: Option<&mut Vec<Position>>) -> i64 {
        let Some(end) = end else { return IMPOSSIBLE };
        if let Some(walk) = walk {
            *walk = self.walk(end);
        }
        R::BASE + i64::from(self.nodes[end].moves)
    }
}

impl Then {
    #[inline]
    pub fn stop_if(condition: bool) -> Self {
        if condition { Self::Stop } else { Self::Continue }
    }
}

/// The answer of a one-phase search with these moves and this visited array.
#[inline]
pub(crate) fn bent<R: Rules>(
    rules: &R,
    order: Order,
    walk: Option<&mut Vec<Position>>,
    step: impl Fn(State, Heading) -> Option<State>,
    key: impl Fn(State, State) -> u32,
) -> i64 {
    Search::from_root(rules.start(), |search| {
        let end = search.seek(rules, 0, order, step, key);
        search.conclude::<R>(end, walk)
    })
}
