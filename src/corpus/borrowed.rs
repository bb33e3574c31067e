//! Grids for a puzzle that has no rules, taken from the built-in puzzles whose inputs are most alike.
//!
//! A grid that is fragile under a heading, a budget or a set of keys is likely to be fragile under
//! other rules of that kind.

use std::collections::VecDeque;

use rand::RngExt;
use rand::seq::{IndexedMutRandom, IndexedRandom};

use super::fragile::Grower;
use super::{Origin, embedded, images, records};
use crate::catalogue::{BuiltIn, CATALOGUE, lenders};
use crate::generate::{Random, random_for};
use crate::input::{Format, Input};
use crate::puzzle::Puzzle;

const MOST_LENDERS: usize = 12;
/// A lender's grids may all be too large for the format, so borrowing has to give up.
const MOST_TRIES: usize = 20;

struct Lender {
    puzzle: &'static Puzzle,
    distance: usize,
    stored: Vec<Input>,
    grower: Option<Grower<'static>>,
    grown: Vec<Input>,
}

pub(crate) struct Borrower<'a> {
    format: &'a Format,
    lenders: Vec<Lender>,
    /// The stored grids that have not been given yet, with their lenders.
    waiting: VecDeque<(usize, Input)>,
    random: Random,
}

impl<'a> Borrower<'a> {
    pub fn new(format: &'a Format, seed: u64) -> Self {
        Self::from_catalogue(&CATALOGUE, format, seed)
    }

    fn from_catalogue(catalogue: &'static [BuiltIn], format: &'a Format, seed: u64) -> Self {
        let distance = |lender: &'static BuiltIn| {
            Some((format.distance_from(lender.stated_format())?, lender))
        };
        let mut nearest: Vec<_> = lenders(catalogue).filter_map(distance).collect();
        nearest.sort_by_key(|&(distance, _)| distance);
        nearest.truncate(MOST_LENDERS);
        let least = nearest.first().map_or(0, |&(distance, _)| distance);
        let lender = |((distance, built_in), stream): ((usize, &'static BuiltIn), u64)| {
            let puzzle = built_in.puzzle();
            let cases = embedded(puzzle).into_iter();
            let small = cases.filter(|case| !case.is_large() && case.origin != Origin::Extreme);
            let stored: Vec<_> = small.map(|case| case.input(puzzle.format())).collect();
            let grow =
                |model| Grower::new(puzzle, model, stored.clone(), 4, random_for(seed, stream));
            let grower = puzzle.model().map(|model| grow(model));
            Lender { puzzle, distance: distance - least, stored, grower, grown: Vec::new() }
        };
        let lenders: Vec<_> = nearest.into_iter().zip(4..).map(lender).collect();
        // Each lender's first grids expose most, so the lenders take turns, the nearest more often.
        let mut ranked = Vec::new();
        for (number, lender) in lenders.iter().enumerate() {
            for (place, input) in
                (1..).zip(lender.stored.iter().chain(&records::inputs(lender.puzzle)))
            {
                let turned = images(lender.puzzle, input).into_iter().zip(0..);
                let rank = |turn: usize| (place + 12 * turn) * (1 + lender.distance);
                ranked.extend(turned.map(|(image, turn)| (rank(turn), number, image)));
            }
        }
        ranked.sort_by_key(|&(rank, ..)| rank);
        let waiting = ranked.into_iter().map(|(_, number, input)| (number, input)).collect();
        Self { format, lenders, waiting, random: random_for(seed, 2) }
    }

    /// The next of the lenders' stored grids, in each symmetry. Once those run out, random ones
    /// with the roles of their markers shuffled.
    pub fn stored(&mut self) -> Option<Input> {
        while let Some((number, input)) = self.waiting.pop_front() {
            let from = self.lenders[number].puzzle.format();
            if let Some(input) = self.format.translate(from, input.last(), false, &mut self.random)
            {
                return Some(Input::of(input));
            }
        }
        self.borrow(true, |lender, random| {
            images(lender.puzzle, lender.stored.choose(random)?).choose(random).cloned()
        })
    }

    /// A grid that is freshly grown to be fragile under a lender's rules.
    pub fn grown(&mut self) -> Option<Input> {
        let shuffles_markers = self.random.random_ratio(1, 3);
        self.borrow(shuffles_markers, |lender, _| {
            if lender.grown.is_empty() {
                lender.grown = images(lender.puzzle, &lender.grower.as_mut()?.grow().0);
            }
            lender.grown.pop()
        })
    }

    fn borrow(
        &mut self,
        shuffles_markers: bool,
        mut lend: impl FnMut(&mut Lender, &mut Random) -> Option<Input>,
    ) -> Option<Input> {
        let Self { format, lenders, random, .. } = self;
        (0..MOST_TRIES).find_map(|_| {
            let weight = |lender: &Lender| 1.0 / (1 + lender.distance).pow(2) as f64;
            let lender = lenders.choose_weighted_mut(random, weight).ok()?;
            let input = lend(lender, random)?;
            format
                .translate(lender.puzzle.format(), input.last(), shuffles_markers, random)
                .map(Input::of)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::tests::with_one_more;

    #[test]
    fn a_new_built_in_puzzle_changes_nothing_that_is_borrowed() {
        let larger = with_one_more();
        // No lender is nearer to this format than the new puzzle, whose own it is.
        let format = larger[2].stated_format();
        let borrowed = |catalogue| {
            let mut borrower = Borrower::from_catalogue(catalogue, format, 1);
            (0..100)
                .map(|_| [borrower.stored().unwrap(), borrower.grown().unwrap()])
                .collect::<Vec<_>>()
        };
        assert_eq!(borrowed(larger), borrowed(&CATALOGUE));
    }
}
