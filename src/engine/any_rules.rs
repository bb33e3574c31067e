//! Rules with their type erased.

use super::hazard::Hazard;
use super::rules::{Objective, Rules};
use super::state::{Move, State, StateField};
use crate::grid::{Grid, Position};

/// [`Rules`] in a form that a trait object can have.
pub(crate) trait AnyRules {
    fn fields(&self) -> &'static [StateField];
    fn objective(&self) -> Objective;
    fn hazard(&self) -> Option<Hazard>;
    fn each_start(&self, grid: &Grid, add: &mut dyn FnMut(State));
    fn push_moves(&self, grid: &Grid, from: State, moves: &mut Vec<Move>);
    fn ends_in(&self, grid: &Grid, state: State) -> bool;
    fn answer_for(&self, cost: u32) -> i64;
    fn other_cell(&self, grid: &Grid, state: State) -> Option<Position>;
}

impl<R: Rules> AnyRules for R {
    #[inline]
    fn fields(&self) -> &'static [StateField] {
        R::FIELDS
    }

    #[inline]
    fn objective(&self) -> Objective {
        R::OBJECTIVE
    }

    #[inline]
    fn hazard(&self) -> Option<Hazard> {
        R::HAZARD
    }

    #[inline]
    fn each_start(&self, grid: &Grid, add: &mut dyn FnMut(State)) {
        self.starts(grid).into_iter().for_each(add);
    }

    #[inline]
    fn push_moves(&self, grid: &Grid, from: State, moves: &mut Vec<Move>) {
        self.moves(grid, from, |found| moves.push(found));
    }

    #[inline]
    fn ends_in(&self, grid: &Grid, state: State) -> bool {
        self.is_goal(grid, state)
    }

    fn answer_for(&self, cost: u32) -> i64 {
        self.answer(cost)
    }

    fn other_cell(&self, grid: &Grid, state: State) -> Option<Position> {
        self.second_cell(grid, state)
    }
}

/// Any puzzle's rules, so that the code which uses them is compiled once for all puzzles. What is
/// asked for at every move is kept at hand.
pub(crate) struct Erased {
    fields: &'static [StateField],
    objective: Objective,
    hazard: Option<Hazard>,
    rules: Box<dyn AnyRules>,
}

impl Erased {
    pub fn new<R: Rules>(rules: R) -> Self {
        Self {
            fields: R::FIELDS,
            objective: R::OBJECTIVE,
            hazard: R::HAZARD,
            rules: Box::new(rules),
        }
    }
}

impl AnyRules for Erased {
    fn fields(&self) -> &'static [StateField] {
        self.fields
    }

    fn objective(&self) -> Objective {
        self.objective
    }

    fn hazard(&self) -> Option<Hazard> {
        self.hazard
    }

    fn each_start(&self, grid: &Grid, add: &mut dyn FnMut(State)) {
        self.rules.each_start(grid, add);
    }

    fn push_moves(&self, grid: &Grid, from: State, moves: &mut Vec<Move>) {
        self.rules.push_moves(grid, from, moves);
    }

    fn ends_in(&self, grid: &Grid, state: State) -> bool {
        self.rules.ends_in(grid, state)
    }

    fn answer_for(&self, cost: u32) -> i64 {
        self.rules.answer_for(cost)
    }

    fn other_cell(&self, grid: &Grid, state: State) -> Option<Position> {
        self.rules.other_cell(grid, state)
    }
}
