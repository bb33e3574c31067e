use std::collections::VecDeque;
use std::time::Duration;

use super::budget::Budget;
use super::function::Function;
use super::hunt::{Listener, Search, hunt};
use super::plan::Plan;
use super::schedule::{Schedule, Stage};
use crate::corpus::embedded;
use crate::corpus::middling::Sieve;
use crate::generate::tests::ornate_format;
use crate::generate::{Family, extremes, random_for};
use crate::input::{Grid, Input, Size};
use crate::puzzle::Puzzle;

#[test]
fn planned_grids_are_valid_and_the_extremes_are_among_any_count() {
    let own = Puzzle::new("own", ornate_format(), |_| 0);
    for puzzle in [Puzzle::delivery(), Puzzle::wallbreak(), &own] {
        let corpus = embedded(puzzle);
        for cases in [30, 100, 1300] {
            let mut plan = Plan::new(puzzle, &|_| None, &corpus, 1, Some(cases));
            let planned: Vec<_> = plan.by_ref().take(cases as usize).collect();
            assert!(planned.iter().all(|(_, input)| puzzle.format().allows_input(input)));
            assert!(!plan.owes_extremes(), "{} in {cases}", puzzle.name());
            let largest = |(stage, input): &(Stage, Input)| {
                *stage == Stage::Extreme && input.size() == puzzle.format().largest()
            };
            assert!(planned.iter().any(largest));
        }
    }
}

#[test]
fn every_flawed_solver_falls_early_in_every_direction_order() {
    for puzzle in Puzzle::built_in() {
        let planned: Vec<_> = Plan::new(puzzle, &|_| None, &embedded(puzzle), 1, None)
            .take(301)
            .map(|(_, input)| input)
            .collect();
        let answers: Vec<_> = planned.iter().map(|input| puzzle.solve(input.last())).collect();
        for (solver, mistake) in
            puzzle.solvers().iter().filter_map(|solver| Some((solver, solver.mistake()?)))
        {
            for order in mistake.orders() {
                let wrong = |(input, &right): (&Input, &i64)| {
                    mistake.attempt(input.last(), order).answer != right
                };
                assert!(planned.iter().zip(&answers).any(wrong), "{solver:?} in order {order:?}");
            }
        }
    }
}

/// One cost for each cell, relaxed in a plain queue, once for each first axis.
fn cheaper_of_two_flawed_searches(board: &Grid) -> i64 {
    let side = board.rows();
    let search = |first: usize| {
        let mut best = vec![i64::MAX; side * side];
        let mut queue = VecDeque::from([(0_usize, 0_usize, first, 0)]);
        while let Some((row, col, axis, paid)) = queue.pop_front() {
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            for (r, c, along) in
                [(row, col + 1, 0), (row, left, 0), (row + 1, col, 1), (up, col, 1)]
            {
                let cost = paid + if along == axis { 100 } else { 600 };
                if r < side && c < side && board.at(r, c) == b'0' && cost < best[r * side + c] {
                    best[r * side + c] = cost;
                    queue.push_back((r, c, along, cost));
                }
            }
        }
        best[side * side - 1]
    };
    search(0).min(search(1))
}

#[test]
fn a_half_hidden_mistake_falls_on_a_sifted_grid() {
    let puzzle = Puzzle::named("programmers-67259").unwrap();
    for seed in 0..4 {
        let mut sieve = Sieve::new(puzzle, random_for(seed, 0));
        // So many are sifted in 2,000 runs.
        let mut sifted = (0..31).filter_map(|_| sieve.sift());
        assert!(
            sifted.any(|it| cheaper_of_two_flawed_searches(it.last()) != puzzle.solve(it.last()))
        );
    }
}

#[test]
fn a_puzzle_of_numbers_gets_a_long_rise_and_a_long_fall() {
    let format = Puzzle::named("leetcode-329").unwrap().format();
    for (family, step) in [(Family::Rising, 1), (Family::Falling, -1)] {
        assert!(extremes(format, 1).iter().any(|(_, recipe)| recipe.family == family));
        let grid = family.generate_case(format, Size::new(3, 3), &mut random_for(0, 0));
        let corridor = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0)];
        let numbers = corridor.map(|(row, col)| grid.number(row, col));
        assert!(numbers.windows(2).all(|pair| pair[1] - pair[0] == step), "{numbers:?}");
    }
}

#[test]
fn a_pass_that_the_clock_cuts_short_is_thin() {
    let puzzle = Puzzle::delivery();
    let function = Function { puzzle, solve: &|grid| puzzle.solve(grid) };
    let is_thin = |budget| {
        let found = hunt(&function, Search::new(&[], 1, budget), &Listener::default());
        found.unwrap().coverage.is_thin
    };
    assert!(is_thin(Budget { time: Some(Duration::ZERO), is_binding: true, cases: None }));
    assert!(!is_thin(Budget::of_cases(5)));
}
