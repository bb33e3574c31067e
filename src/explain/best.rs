//! All the best walks of a grid at once.

use crate::puzzle::moves::{Heading, Rules, State};
use crate::puzzle::search::{Node, Search};

const OFF: u32 = u32::MAX;

pub(super) struct BestWalks<'a, R> {
    rules: &'a R,
    /// For each state on a best walk, the moves made before it.
    moves: Vec<u32>,
}

impl<'a, R: Rules> BestWalks<'a, R> {
    const KEYS: usize = if R::HEADING_MATTERS { State::KEYS } else { 2 };

    /// `None` if the grid has no walk.
    pub fn new(rules: &'a R) -> Option<Self> {
        let mut best = Self { rules, moves: vec![OFF; rules.grid().cells().len() * Self::KEYS] };
        Search::from_root(rules.start(), |search| {
            let end = search.seek_truly(rules, 0, Heading::ALL)?;
            let length = search.nodes[end].moves;
            for node in search.nodes.iter().rev().filter(|node| node.moves < length) {
                if best.onward(node.state, node.moves).is_some() {
                    let slot = best.slot(node.state);
                    best.moves[slot] = node.moves;
                }
            }
            Some(best)
        })
    }

    fn slot(&self, state: State) -> usize {
        self.rules.grid().index(state.position()) * Self::KEYS + R::key(state) as usize
    }

    /// Whether a best walk is in this node's state after as many moves, and has yet to finish.
    pub fn passes(&self, node: &Node) -> bool {
        self.moves[self.slot(node.state)] == node.moves
    }

    fn onward(&self, from: State, moves: u32) -> Option<State> {
        let mut next =
            Heading::ALL.into_iter().filter_map(|heading| self.rules.step(from, heading));
        next.find(|&to| self.rules.is_goal(to) || self.moves[self.slot(to)] == moves + 1)
    }

    /// The states that finish a best walk which [`passes`](Self::passes) the node.
    pub fn finish(&self, node: &Node) -> Vec<State> {
        let next = |&(from, moves): &(State, u32)| {
            let to = self.onward(from, moves).filter(|_| !self.rules.is_goal(from))?;
            Some((to, moves + 1))
        };
        let states = std::iter::successors(Some((node.state, node.moves)), next);
        states.skip(1).map(|(state, _)| state).collect()
    }
}
