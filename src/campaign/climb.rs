//! Mutates the inputs whose right answers are rarest or greatest, for a puzzle that has no rules to go by.
//!
//! A rare answer on a small input means a long detour. A mutant stays near an input that the puzzle's
//! validator accepted, so this also serves where that refuses nearly all random inputs.

use std::collections::{BTreeMap, VecDeque};

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::generate::{Random, mutant};
use crate::input::{Format, Input};
use crate::puzzle::Answer;

/// The latest inputs may still be running. Older ones have an answer that costs nothing to ask again.
const LAG: usize = 24;
const MOST_PARENT_CELLS: usize = 100;
const LEAST_RECORD_SIDE: usize = 6;
const KEPT_IN_A_NICHE: usize = 8;

/// The right answer, or `None` for an input that is refused.
pub(super) type RightAnswer<'a> = &'a (dyn Fn(&Input) -> Option<Answer> + Sync);

/// Inputs of about one size that have the same answer.
#[derive(Default)]
struct Niche {
    seen: u64,
    latest: VecDeque<Input>,
}

pub(super) struct Climber<'a> {
    format: &'a Format,
    right_answer: RightAnswer<'a>,
    random: Random,
    unasked: VecDeque<Input>,
    places: BTreeMap<(usize, String), usize>,
    niches: Vec<Niche>,
    /// For each size, the latest input with the greatest answer, which exposes a bound that is too small.
    records: BTreeMap<usize, (i64, Input)>,
    accepted: u64,
    refused: u64,
}

impl<'a> Climber<'a> {
    pub fn new(format: &'a Format, right_answer: RightAnswer<'a>, random: Random) -> Self {
        let (unasked, places, niches, records) = Default::default();
        Self {
            format,
            right_answer,
            random,
            unasked,
            places,
            niches,
            records,
            accepted: 0,
            refused: 0,
        }
    }

    /// Told of every input that is handed out. What it learns depends on their order alone.
    pub fn note(&mut self, input: &Input, is_sample: bool) {
        let least = self.format.rows.start() * self.format.cols.start();
        if is_sample || input.cells() <= MOST_PARENT_CELLS.max(2 * least) {
            self.unasked.push_back(input.clone());
        }
        if self.unasked.len() > LAG
            && let Some(input) = self.unasked.pop_front()
        {
            self.learn(input);
        }
    }

    fn learn(&mut self, input: Input) {
        let Some(answer) = (self.right_answer)(&input) else {
            self.refused += 1;
            return;
        };
        self.accepted += 1;
        let (side, value) = (input.last().size().cells().isqrt(), answer.greatest_number());
        if self.records.get(&side).is_none_or(|record| value >= record.0) {
            self.records.insert(side, (value, input.clone()));
        }
        let key = (input.cells().isqrt(), answer.line());
        let place = *self.places.entry(key).or_insert(self.niches.len());
        self.niches.resize_with(self.niches.len().max(place + 1), Niche::default);
        let niche = &mut self.niches[place];
        niche.seen += 1;
        niche.latest.push_front(input);
        niche.latest.truncate(KEPT_IN_A_NICHE);
    }

    /// Whether most inputs are refused, so that mutants should have most of the turns.
    pub fn is_needed(&self) -> bool {
        self.refused > self.accepted
    }

    pub fn mutant(&mut self) -> Option<Input> {
        let random = &mut self.random;
        // On a smaller grid, no walk is much longer than its sides.
        let holder = self.records.range(LEAST_RECORD_SIDE..).choose(random);
        if let Some((_, (_, input))) = holder.filter(|_| random.random_ratio(1, 4)) {
            return Some(mutant(self.format, input, random));
        }
        let rivals = std::iter::repeat_with(|| self.niches.choose(random)).take(3).flatten();
        let latest =
            &rivals.min_by_key(|niche| niche.seen * niche.latest[0].cells() as u64)?.latest;
        Some(mutant(self.format, &latest[random.random_range(0..latest.len())], random))
    }
}
