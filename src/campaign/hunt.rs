//! Runs a subject through the plan until it fails or the budget is spent.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::investigate::{Failure, Investigation};
use super::plan::Plan;
use super::schedule::{Schedule, Stage};
use super::spot_check::SpotChecks;
use super::subject::{Ending, Pace, Peak, Subject, Trial, Verdict};
use crate::corpus::{Case, LARGE};
use crate::error::{Error, Result};
use crate::grid::{Grid, Size};

/// A hunt gives up when so many grids are refused.
const MOST_REFUSED: u64 = 2_000;
const MOST_REFUSED_FOR_A_RUN: u64 = 50;

/// Told of each stretch of grids that has been done.
pub(crate) type Progress<'a> = &'a (dyn Fn(u64) + Sync);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub time: Option<Duration>,
    pub cases: Option<u64>,
}

/// What the subject was run on.
#[derive(Clone, Debug, Default)]
pub(crate) struct Coverage {
    pub stages: BTreeMap<Stage, u64>,
    /// Planned grids that have no right answer, and do not count as runs.
    pub refused: u64,
    /// The corpus's cases that the hunt did not reach.
    pub corpus_untried: usize,
    pub largest: Option<Size>,
    pub peak: Peak,
}

#[derive(Debug)]
pub(crate) struct Hunt<'a, R> {
    /// Up to and including the first failure, so that threads make no difference.
    pub runs: u64,
    pub coverage: Coverage,
    pub counterexample: Option<Failure<'a, R>>,
    pub time: Duration,
    pub interrupted: bool,
}

impl<R> Hunt<'_, R> {
    pub fn verdict(&self) -> Verdict {
        self.counterexample.as_ref().map_or(Verdict::Passed, |found| found.trial.verdict)
    }
}

/// What decides the grids of a hunt.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub corpus: &'a [Case],
    /// Grids that have failed other programs.
    pub telling: &'a [Grid],
    pub seed: u64,
    pub budget: Budget,
}

impl<'a> Search<'a> {
    pub fn new(corpus: &'a [Case], seed: u64, budget: Budget) -> Self {
        Self { corpus, telling: &[], seed, budget }
    }
}

pub(crate) fn hunt<'a, S: Subject>(
    subject: &'a S,
    Search { corpus, telling, seed, budget }: Search<'a>,
    progress: Progress<'_>,
) -> Result<Hunt<'a, S::Run>> {
    let oracle = |grid: &Grid| subject.right_answer(grid);
    let plan =
        || Plan::new(subject.puzzle(), &oracle, corpus, seed, budget.cases).starting_with(telling);
    hunt_through(subject, corpus, plan, budget, progress)
}

/// A hunt that may have to start again asks for its schedule again.
pub(crate) fn hunt_through<'a, S: Subject, P: Schedule>(
    subject: &'a S,
    corpus: &'a [Case],
    schedule: impl Fn() -> P,
    budget: Budget,
    progress: Progress<'_>,
) -> Result<Hunt<'a, S::Run>> {
    let started = Instant::now();
    let start = || Chase::new(subject, schedule(), budget);
    let prepared = subject.prepare();
    let mut chase = start();
    let mut run = || {
        while let Some(trial) = chase.first_failure(progress)? {
            if let Some(confirmed) = subject.confirm(&trial)? {
                return Investigation::new(subject, corpus)
                    .run(confirmed, budget.time.is_none())
                    .map(Some);
            }
            // What it passed in its runner is as doubtful as what it failed.
            subject.unrepeated(&trial);
            chase = start();
        }
        Ok(None)
    };
    let counterexample = match prepared.and_then(|()| run()) {
        Err(Error::Interrupted) => None,
        other => other?,
    };
    let (runs, coverage) = chase.summary();
    let interrupted = crate::interrupt::requested();
    if runs == 0
        && !interrupted
        && let Some((_, example)) = schedule().next()
    {
        return Err(subject.all_refused(&example));
    }
    Ok(Hunt { runs, coverage, counterexample, time: started.elapsed(), interrupted })
}

/// One grid of the plan, as a worker gets it.
struct Turn {
    number: usize,
    stage: Stage,
    grid: Grid,
    pace: Pace,
    /// An earlier grid, to be run again in a fresh process.
    spot_check: Option<Grid>,
}

impl Turn {
    /// `None` for a grid that the puzzle's validator refuses.
    fn play<S: Subject>(&self, subject: &S) -> Result<Option<Trial<S::Run>>> {
        let trial = subject.examine(&self.grid, self.pace)?;
        if let Some(grid) = &self.spot_check
            && subject.runner().is_some()
            && !trial.as_ref().is_some_and(Trial::failed)
            && let Some(failure) = subject.examine(grid, Pace::Fresh)?.filter(Trial::failed)
        {
            return Ok(Some(failure));
        }
        Ok(trial)
    }
}

struct Chase<'a, S: Subject, P>(&'a S, Mutex<State<P, S::Run>>);

struct State<P, R> {
    plan: P,
    spot_checks: Option<SpotChecks>,
    budget: Budget,
    started: Instant,
    /// How long the plan's large extremes have held the search up.
    on_extremes: Duration,
    last_extreme: Option<Instant>,
    /// For each grid handed out, where it came from if it has been run.
    done: Vec<Option<Stage>>,
    coverage: Coverage,
    /// The earliest in the plan.
    stop: Option<(usize, Result<Trial<R>>)>,
}

impl<'a, S: Subject, P: Schedule> Chase<'a, S, P> {
    fn new(subject: &'a S, plan: P, budget: Budget) -> Self {
        Self(
            subject,
            Mutex::new(State {
                plan,
                spot_checks: subject.runner().map(|runner| SpotChecks::new(runner.longest_gap())),
                budget,
                started: Instant::now(),
                on_extremes: Duration::ZERO,
                last_extreme: None,
                done: Vec::new(),
                coverage: Coverage::default(),
                stop: None,
            }),
        )
    }

    fn state(&self) -> MutexGuard<'_, State<P, S::Run>> {
        self.1.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn first_failure(&self, progress: Progress<'_>) -> Result<Option<Trial<S::Run>>> {
        self.state().started = Instant::now();
        let work = || {
            loop {
                let Some(turn) = self.state().take() else { break };
                let trial = turn.play(self.0);
                progress(matches!(trial, Ok(Some(_))).into());
                self.state().record(turn.number, turn.stage, trial);
            }
        };
        if S::IN_PROCESS {
            work();
        } else {
            rayon::broadcast(|_| work());
        }
        let mut state = self.state();
        let Some((number, result)) = state.stop.take() else { return Ok(None) };
        if result.is_ok() {
            state.done.truncate(number + 1);
        }
        result.map(Some)
    }

    fn summary(&self) -> (u64, Coverage) {
        let state = self.state();
        let mut coverage =
            Coverage { corpus_untried: state.plan.corpus_left(), ..state.coverage.clone() };
        for &stage in state.done.iter().flatten() {
            *coverage.stages.entry(stage).or_default() += 1;
        }
        (coverage.stages.values().sum(), coverage)
    }
}

impl<P: Schedule, R: Ending> State<P, R> {
    fn take(&mut self) -> Option<Turn> {
        let (refused, runs) =
            (self.coverage.refused, self.done.len() as u64 - self.coverage.refused);
        let counted_out = self.budget.cases.is_some_and(|cases| runs >= cases);
        let is_futile = P::IS_ENDLESS && refused > MOST_REFUSED + MOST_REFUSED_FOR_A_RUN * runs;
        if self.stop.is_some() || counted_out || is_futile || self.is_out_of_time() {
            return None;
        }
        let (stage, grid) = self.plan.next()?;
        if stage == Stage::Extreme && grid.total_cells() > LARGE {
            self.last_extreme = Some(Instant::now());
        }
        self.done.push(None);
        let fresh = stage == Stage::Extreme || grid.total_cells() > LARGE;
        let spot_check = self
            .spot_checks
            .as_mut()
            .filter(|_| !fresh)
            .and_then(|checks| checks.after(stage, &grid));
        let pace = if fresh { Pace::Fresh } else { Pace::Quick };
        Some(Turn { number: self.done.len() - 1, stage, grid, pace, spot_check })
    }

    /// The extremes are always reached, and never take more than half the budget from the rest.
    fn is_out_of_time(&mut self) -> bool {
        let Some(budget) = self.budget.time else { return false };
        self.on_extremes +=
            self.last_extreme.take().map_or(Duration::ZERO, |since| since.elapsed());
        let spent =
            self.started.elapsed().saturating_sub(self.on_extremes.saturating_sub(budget / 2));
        if !self.plan.owes_extremes() {
            return spent >= budget && !self.done.is_empty();
        }
        if spent >= budget / 2 {
            self.plan.hurry();
        }
        false
    }

    fn record(&mut self, number: usize, stage: Stage, trial: Result<Option<Trial<R>>>) {
        let Some(result) = trial.transpose() else {
            self.coverage.refused += 1;
            return;
        };
        if let Ok(Trial { grid, run, .. }) = &result {
            self.done[number] = Some(stage);
            let Coverage { largest, peak, .. } = &mut self.coverage;
            *largest = largest
                .iter()
                .copied()
                .chain([grid.size()])
                .max_by_key(|size| (size.cells(), size.rows));
            if let Some(Peak { time, memory_kb }) = run.peak() {
                *peak =
                    Peak { time: time.max(peak.time), memory_kb: memory_kb.max(peak.memory_kb) };
            }
        }
        let stops = result.as_ref().map_or(true, Trial::failed);
        if stops && self.stop.as_ref().is_none_or(|(first, _)| number < *first) {
            self.stop = Some((number, result));
        }
    }
}
