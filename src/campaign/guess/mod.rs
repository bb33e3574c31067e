//! Judges inputs by their likeness to the samples, while a format is only a guess.
//!
//! Samples give a shape and no limits, so a hunt goes beyond them. Each way in which an input departs
//! from them may break a promise of the statement, and has a weight for how often such a thing does.

mod likeliest;
#[cfg(test)]
mod tests;
mod traits;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;

pub(super) use likeliest::likeliest;
use traits::{Amount, Oddity, UNLIKELY};

use super::generator::Generator;
use super::schedule::Stage;
use crate::generate::{Family, mutate, pick, random_for};
use crate::input::{Format, Input};
use crate::puzzle::{Answer, Puzzle};
use crate::support::error::Result;
use crate::support::words::{list, number};

/// What the samples of a guessed format share.
pub(crate) struct Guess {
    format: Format,
    /// The limits that the user has taken from the statement, by name.
    stated: Vec<String>,
    samples: Vec<Input>,
    ranges: BTreeMap<Amount, RangeInclusive<i64>>,
    /// Those that any sample has.
    oddities: BTreeSet<String>,
    scale: traits::Scale,
}

/// The ways in which an input is unlike every sample, by what they are about.
#[derive(Clone, Debug, Default)]
pub(crate) struct Departures {
    all: BTreeMap<String, Departure>,
    /// Whether the reference's answer is among them.
    pub is_in_answer: bool,
    /// Whether a size or a number is over the samples', so that any program may be too slow.
    pub is_larger: bool,
}

#[derive(Clone, Debug)]
struct Departure {
    weight: u32,
    text: String,
}

impl Departures {
    pub fn weight(&self) -> u32 {
        self.all.values().map(|it| it.weight).sum()
    }

    pub fn is_unlikely(&self) -> bool {
        self.weight() >= UNLIKELY
    }

    /// Whether they give up nothing that `other` keeps.
    pub fn are_within(&self, other: &Self) -> bool {
        self.all.iter().all(|(key, it)| other.all.get(key).is_some_and(|at| it.weight <= at.weight))
    }

    /// A clause for each, the gravest first.
    pub fn texts(&self) -> Vec<String> {
        let mut all: Vec<_> = self.all.values().collect();
        all.sort_by_key(|it| std::cmp::Reverse(it.weight));
        all.into_iter().map(|it| it.text.clone()).collect()
    }

    /// As one sentence.
    pub fn sentence(&self) -> Option<String> {
        (!self.all.is_empty()).then(|| format!("Unlike in any sample, {}.", list(&self.texts())))
    }
}

impl Guess {
    pub fn new(puzzle: &Puzzle, samples: &[(Input, Answer)]) -> Self {
        let (format, scale) = (puzzle.format(), traits::Scale::of(samples));
        let (mut ranges, mut oddities) =
            (BTreeMap::<_, RangeInclusive<i64>>::new(), BTreeSet::new());
        for (input, answer) in samples {
            for (amount, value) in traits::amounts(format, input) {
                let range = ranges.entry(amount).or_insert(value..=value);
                *range = value.min(*range.start())..=value.max(*range.end());
            }
            let all =
                [traits::oddities(format, input, scale), traits::of_answer(input, answer, scale)];
            oddities.extend(all.concat().into_iter().map(|oddity| oddity.text));
        }
        let samples = samples.iter().map(|(input, _)| input.clone()).collect();
        Self {
            format: format.clone(),
            stated: puzzle.stated.clone(),
            samples,
            ranges,
            oddities,
            scale,
        }
    }

    /// Whether the user has given the least and the greatest size.
    pub fn has_stated_sizes(&self) -> bool {
        ["rows", "cols"].iter().all(|side| self.stated.iter().any(|name| name == side))
    }

    /// Without `expected`, those of the input alone.
    pub fn departures(&self, input: &Input, expected: Option<&Answer>) -> Departures {
        let mut found = Departures::default();
        for (amount, value) in traits::amounts(&self.format, input) {
            let range = self.ranges.get(&amount).filter(|_| !self.stated.contains(&amount.limit));
            let Some(range) = range.filter(|range| !range.contains(&value)) else { continue };
            let is_over = value > *range.end();
            let (way, bound) =
                if is_over { ("at most", range.end()) } else { ("at least", range.start()) };
            let text = format!("{} (they have {way} {})", amount.clause(value), number(bound));
            let departure = Departure { weight: amount.weight(value, range), text };
            found.all.insert(format!("{} {way}", amount.limit), departure);
            found.is_larger |= is_over;
        }
        let of_answer = expected.map(|it| traits::of_answer(input, it, self.scale));
        let of_answer = of_answer.into_iter().flatten().map(|oddity| (oddity, true));
        let of_input = traits::oddities(&self.format, input, self.scale).into_iter();
        for (oddity, is_in_answer) in of_input.map(|oddity| (oddity, false)).chain(of_answer) {
            if !self.oddities.contains(&oddity.text) {
                let Oddity { text, weight } = oddity;
                found.all.insert(text.clone(), Departure { weight, text });
                found.is_in_answer |= is_in_answer;
            }
        }
        found
    }
}

/// Inputs that are as like the samples as chance allows, since few random ones are.
impl Generator for Guess {
    fn input(&self, seed: u64) -> Result<Option<Input>> {
        let (format, random) = (&self.format, &mut random_for(seed, 0));
        let Some(sample) = self.samples.choose(random) else { return Ok(None) };
        let start = if random.random() {
            sample.clone()
        } else {
            Family::ordinary(format, random).generate(format, format.fit(sample.size()), random)
        };
        let weigh = |input: Input| (self.departures(&input, None).weight(), input);
        let (mut weight, mut input) = weigh(start);
        // A large sample changes little in any number of steps that can be afforded.
        for _ in 0..pick(random, &[2, 5, 15, 50]).min(1 + 10_000 / input.cells()) {
            let next = weigh(mutate(format, &input, random));
            if next.0 <= weight {
                (weight, input) = next;
            }
        }
        Ok(Some(input))
    }

    fn stage(&self) -> Stage {
        Stage::LikeSamples
    }
}
