use rayon::prelude::*;

use super::{Quantity, read, search};
use crate::campaign::plan::Plan;
use crate::corpus::bless::blessed;
use crate::corpus::embedded;
use crate::puzzle::Puzzle;

/// `GRIDIFF_BLESS=1`, or the names of some puzzles, searches again and rewrites the files.
#[test]
fn each_record_has_its_value() {
    Puzzle::all().collect::<Vec<_>>().into_par_iter().for_each(|puzzle| {
        let search = || search::records(puzzle);
        let text = blessed(puzzle, "records.jsonl", search);
        let text = text.as_deref().unwrap_or(puzzle.records);
        assert_eq!(read(text).count(), text.lines().count(), "{}", puzzle.name());
        for record in read(text) {
            let input = puzzle.format().parse_input(record.input).unwrap();
            assert_eq!(record.of.measure(puzzle, input.last()), record.value, "{}", puzzle.name());
        }
    });
}

/// In these, no number that is printed and no count of rounds is known to reach twice the sides.
const WITHIN_THEIR_SIDES: &str =
    "boj-13460 boj-2573 boj-7562 boj-9328 leetcode-130 leetcode-417 leetcode-542 leetcode-934";
/// Its walk goes only down and right.
const WITH_SHORT_WALKS: &str = "leetcode-64";

/// A program with such a bound is wrong on just the cases in which the quantity passes it.
#[test]
fn a_bound_of_twice_the_sides_is_caught_early_on_a_modest_grid() {
    let is_listed = |puzzle: &Puzzle, list: &str| list.split(' ').any(|it| it == puzzle.name());
    for puzzle in Puzzle::all().filter(|puzzle| !is_listed(puzzle, WITHIN_THEIR_SIDES)) {
        let plan = Plan::new(puzzle, &|_| None, &embedded(puzzle), 1, None);
        let (mut inputs, model) = (plan.take(300).map(|(_, input)| input), puzzle.model());
        // A count of turns or of broken walls may stay small however long the walk is.
        let grows = model.is_none() || read(puzzle.records).any(|it| it.of == Quantity::Answer);
        let applying = [
            grows.then_some(Quantity::Answer),
            model.filter(|_| !is_listed(puzzle, WITH_SHORT_WALKS)).and(Some(Quantity::Steps)),
            model.and_then(|model| model.words.hazard).and(Some(Quantity::HazardTime)),
        ];
        let mut uncaught: Vec<_> = applying.into_iter().flatten().collect();
        while let Some(input) = (!uncaught.is_empty()).then(|| inputs.next()).flatten() {
            for case in input.cases().filter(|case| case.cells().len() <= 900) {
                let bound = 2 * (case.rows() + case.cols()) as i64;
                uncaught.retain(|of| of.measure(puzzle, case) <= bound);
            }
        }
        assert_eq!(uncaught, [], "{}", puzzle.name());
    }
}
