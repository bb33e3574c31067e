//! The runs that a diagnosis rests on, and the inputs that are tried before anything is suspected.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rayon::prelude::*;

use crate::campaign::budget::Deadline;
use crate::campaign::subject::{Pace, Subject, Trial, Verdict};
use crate::corpus::{Case, Origin, images};
use crate::generate::{Family, Random, Recipe, extremes, mutate, random_for};
use crate::input::{Input, Size};

/// For the runs of one diagnosis, in [nominal time](Subject::nominal_time). So a busy machine makes the
/// same runs as an idle one.
const ALLOWANCE: Duration = Duration::from_secs(8);
/// What a run costs on top of that if it is out of time.
const HANG: Duration = Duration::from_millis(500);
/// By the clock, for a program that is far slower than its language.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// An input with more cells than this fails for its size, or it would have been shrunk further.
pub(super) const MOST_PROBED_CELLS: usize = 400;
const CORPUS_GRIDS: usize = 120;
const RANDOM_GRIDS: usize = 60;
const NEIGHBOURS: usize = 20;

pub(in crate::campaign) struct Evidence<'a, S: Subject> {
    pub(super) subject: &'a S,
    corpus: &'a [Case],
    /// In the order in which they were asked for.
    pub(super) trials: Vec<Trial<S::Run>>,
    places: HashMap<Input, usize>,
    /// The pairs of mistakes for which inputs that tell them apart have been sought.
    pub(super) told_apart: HashSet<[&'static str; 2]>,
    pub(super) random: Random,
    /// Of the whole hunt, and of the runs that are now asked for.
    deadline: Deadline,
    until: Option<Instant>,
    /// What is left of the allowance.
    left: Duration,
    surveyed: bool,
}

impl<'a, S: Subject> Evidence<'a, S> {
    pub fn new(subject: &'a S, corpus: &'a [Case], deadline: Deadline) -> Self {
        let (trials, places, told_apart) = Default::default();
        Self {
            subject,
            corpus,
            trials,
            places,
            told_apart,
            random: random_for(0, 0),
            deadline,
            until: None,
            left: ALLOWANCE,
            surveyed: false,
        }
    }

    /// Renews the allowance, and tries the inputs that need no suspicion: the corpus, random ones, and
    /// those near the failures.
    pub(super) fn open(&mut self, failure: &Trial<S::Run>) {
        let (started, time) = (Instant::now(), self.deadline.allow(LONGEST_WAIT));
        let until = |time| (!S::IN_PROCESS).then(|| started + time);
        self.record(failure);
        (self.until, self.left) = (until(time / 2), ALLOWANCE / 2);
        if !std::mem::replace(&mut self.surveyed, true) {
            let survey = self.survey();
            self.ask(survey);
        }
        if failure.input.cells() <= MOST_PROBED_CELLS {
            self.ask(images(self.subject.puzzle(), &failure.input));
            for _ in 0..3 {
                let neighbours = self.neighbours();
                self.ask(neighbours);
            }
        }
        (self.until, self.left) = (until(time), self.left + ALLOWANCE / 2);
    }

    /// The trial with its outputs cut down to what a mistake's can be compared with.
    pub(super) fn gist(&self, trial: &Trial<S::Run>) -> Trial<S::Run> {
        let gist = |answer| self.subject.puzzle().output.gist_of(answer);
        Trial {
            expected: gist(&trial.expected),
            got: trial.got.as_ref().map(gist),
            ..trial.clone()
        }
    }

    fn record(&mut self, trial: &Trial<S::Run>) {
        let trial = self.gist(trial);
        if let Some(&place) = self.places.get(&trial.input) {
            self.trials[place] = trial;
        } else {
            self.places.insert(trial.input.clone(), self.trials.len());
            self.trials.push(trial);
        }
    }

    /// Runs the inputs that are new, and says whether there was time for them all. The first few
    /// small ones are run however late it is, so that a slow program can be diagnosed too.
    pub(super) fn ask(&mut self, inputs: Vec<Input>) -> bool {
        const ALWAYS: usize = 16;
        // With one case in each, it is clear which case a failure belongs to.
        let single = inputs.into_iter().map(Input::last_alone);
        let inputs: Vec<_> = single.filter(|input| !self.places.contains_key(input)).collect();
        let (subject, until) = (self.subject, self.until);
        let in_time = || until.is_none_or(|end| Instant::now() < end);
        let run = |&(input, is_owed): &(&Input, bool)| {
            let due = !crate::support::interrupt::requested() && (is_owed || in_time());
            let pace =
                if input.cells() <= MOST_PROBED_CELLS { Pace::Impatient } else { Pace::Quick };
            due.then(|| subject.attempt(input, pace).ok())?
        };
        let mut whole = true;
        let numbered: Vec<_> = inputs.iter().enumerate().collect();
        for batch in numbered.chunks(ALWAYS) {
            if self.trials.len() > 2 * ALWAYS && self.trials.iter().all(|trial| trial.got.is_none())
            {
                // It crashes on everything, and more inputs would tell no more.
                return false;
            }
            let mut affordable = Vec::new();
            for &(number, input) in batch {
                let is_owed = number < ALWAYS && input.cells() <= MOST_PROBED_CELLS;
                if is_owed || !self.left.is_zero() {
                    self.left = self.left.saturating_sub(subject.nominal_time(input));
                    affordable.push((input, is_owed));
                }
            }
            let answers: Vec<_> = affordable.par_iter().filter_map(run).collect();
            whole &= answers.len() == batch.len();
            for trial in answers.iter().flatten() {
                if trial.verdict == Verdict::TimeLimit {
                    self.left = self.left.saturating_sub(HANG);
                }
                self.record(trial);
            }
        }
        whole
    }

    /// The small inputs that it has failed so far.
    pub(super) fn failing(&self) -> Vec<Input> {
        let failing = self
            .trials
            .iter()
            .filter(|trial| trial.failed() && trial.input.cells() <= MOST_PROBED_CELLS);
        failing.map(|trial| trial.input.clone()).collect()
    }

    /// The corpus's minima in every symmetry, then its other cases, with random inputs between them.
    fn survey(&mut self) -> Vec<Input> {
        let (puzzle, random) = (self.subject.puzzle(), &mut self.random);
        let mut ranked = Vec::new();
        for case in self.corpus.iter().filter(|case| case.size().cells() <= MOST_PROBED_CELLS) {
            let turned = images(puzzle, &case.input(puzzle.format())).into_iter().enumerate();
            ranked.extend(
                turned.map(|(turn, input)| {
                    ((turn > 0 && case.origin != Origin::Smallest, turn), input)
                }),
            );
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        let mut known = ranked.into_iter().map(|(_, input)| input);
        let mut inputs = Vec::new();
        for _ in 0..RANDOM_GRIDS {
            inputs.extend(known.by_ref().take(CORPUS_GRIDS / RANDOM_GRIDS));
            inputs.push(Family::ordinary(puzzle.format(), random).sample_within(
                puzzle.format(),
                8,
                random,
            ));
        }
        inputs
    }

    fn neighbours(&mut self) -> Vec<Input> {
        let (format, failing, random) =
            (self.subject.puzzle().format(), self.failing(), &mut self.random);
        let neighbour = |_| {
            let once = mutate(format, failing.choose(random)?, random);
            Some(mutate(format, &once, random))
        };
        (0..NEIGHBOURS).filter_map(neighbour).collect()
    }

    /// For a failure of size: the extremes at its own size, just short of the limits, and at them.
    /// Says whether there was time for them all.
    pub(super) fn ask_at_scale(&mut self, size: Size) -> bool {
        let format = self.subject.puzzle().format();
        let largest = format.longest_sides();
        let bounds = [size, Size::new(largest.rows - 1, largest.cols - 1), largest];
        let within = |bound: Size, recipe: Recipe| {
            let size =
                Size::new(recipe.size.rows.min(bound.rows), recipe.size.cols.min(bound.cols));
            Recipe { size: format.fit(size), ..recipe }
        };
        let all = extremes(format, 1)
            .into_iter()
            .flat_map(|(_, recipe)| bounds.map(|bound| within(bound, recipe)));
        let mut recipes: Vec<_> = all.collect();
        recipes.sort_by_key(|recipe| recipe.size.cells());
        recipes.dedup();
        recipes
            .chunks(4)
            .all(|batch| self.ask(batch.iter().map(|recipe| recipe.make(format)).collect()))
    }
}
