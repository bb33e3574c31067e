//! From a confirmed failure to a counterexample: shrinking it, proving it smallest, diagnosing it.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::diagnose::diagnose;
use super::pypy;
use super::subject::{Counterexample, Pace, Subject, Trial};
use crate::corpus::{Case, LARGE, Origin, images};
use crate::error::{Error, Result};
use crate::generate::Enumeration;
use crate::grid::{Format, Grid};
use crate::judge::{Verdict, describe, hints};
use crate::program::{Ending, Run};
use crate::shrink::{Effort, Minimality, shrink};

const SHRINKING_TIME: Duration = Duration::from_secs(8);
/// Where the user counts cases and not seconds, the clock should seldom be what ends the shrinking.
const COUNTED_SHRINKING_TIME: Duration = Duration::from_secs(40);
const DIAGNOSIS_TIME: Duration = Duration::from_secs(4);
/// For running the smaller grids again in fresh processes: a few hundred starts of a JVM.
const PROOF_TIME: Duration = Duration::from_mins(1);
const COUNTED_PROOF_TIME: Duration = Duration::from_mins(3);

const RUNNER_HIDES_FAILURE: &str = "a resident runner hid a failure that a fresh process shows";

impl<'a> Subject<'a> {
    /// Shrinks and diagnoses a confirmed failure.
    pub fn investigate(
        &self,
        failure: Trial,
        corpus: &[Case],
        counted: bool,
    ) -> Result<Counterexample<'a>> {
        if failure.verdict == Verdict::Flaky {
            return Ok(self.counterexample(failure, None, corpus));
        }
        match self.minimise(&failure, corpus, counted) {
            Ok(Some(found)) => return Ok(found),
            Ok(None) | Err(Error::Interrupted) => {}
            Err(error) => return Err(error),
        }
        Ok(self.counterexample(failure, Some(Minimality::Unfinished { cleared: 0 }), corpus))
    }

    /// `None` if no shrunk grid stood up in fresh processes.
    fn minimise(
        &self,
        failure: &Trial,
        corpus: &[Case],
        counted: bool,
    ) -> Result<Option<Counterexample<'a>>> {
        let hangs = failure.verdict == Verdict::TimeLimit;
        let small = failure.grid.cells().len() <= LARGE;
        if small && !hangs && self.program.is_resident() {
            let in_runner = self.run(&failure.grid, failure.expected.clone(), Pace::Quick)?;
            if !in_runner.fails_like(failure) {
                self.program.stop_resident(RUNNER_HIDES_FAILURE);
            }
        }
        let quick = small && matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Crash);
        let deadline =
            Instant::now() + if counted && quick { COUNTED_SHRINKING_TIME } else { SHRINKING_TIME };
        // The quick ways may shrink to a grid that a fresh process passes; then the slow way decides.
        for pace in [if hangs { Pace::Impatient } else { Pace::Quick }, Pace::Fresh] {
            let mut shrunk_in_runner = pace != Pace::Fresh && self.program.is_resident();
            let Some((mut trial, mut minimality)) = self.shrink(failure, pace, corpus, deadline)?
            else {
                continue;
            };
            if shrunk_in_runner && minimality == Minimality::Proven {
                let time = if counted { COUNTED_PROOF_TIME } else { PROOF_TIME };
                match self.smallest_in_fresh_processes(&trial, time) {
                    Ok(Some(smallest)) => (trial, shrunk_in_runner) = (smallest, false),
                    Ok(None) | Err(Error::Interrupted) => {
                        minimality = Minimality::Local { cleared: trial.grid.cells().len() - 1 };
                    }
                    Err(error) => return Err(error),
                }
            }
            let found = self.counterexample(trial, Some(minimality), corpus);
            return Ok(Some(Counterexample { shrunk_in_runner, ..found }));
        }
        Ok(None)
    }

    /// Runs every grid with fewer cells in a fresh process. Gives the first that fails alike, or
    /// else `failure` itself; or `None` once it is clear that they cannot all be run in `time`.
    fn smallest_in_fresh_processes(
        &self,
        failure: &Trial,
        time: Duration,
    ) -> Result<Option<Trial>> {
        let grids = grids_below(self.judge.puzzle().format(), failure.grid.cells().len());
        let (started, mut done) = (Instant::now(), 0);
        for batch in grids.chunks(rayon::current_num_threads() * 8) {
            let trials = batch.par_iter().map(|grid| self.attempt(grid, Pace::Fresh));
            let first = trials
                .filter_map(Result::transpose)
                .find_first(|trial| trial.as_ref().map_or(true, |trial| trial.fails_like(failure)));
            if let Some(smaller) = first {
                self.program.stop_resident(RUNNER_HIDES_FAILURE);
                return self.confirm_alike(smaller?, failure);
            }
            done += batch.len();
            let spent = started.elapsed();
            let foreseen = spent.mul_f64(grids.len() as f64 / done as f64);
            // The first moments say little of the pace.
            if done < grids.len() && spent > time / 30 && foreseen > time {
                return Ok(None);
            }
        }
        Ok(Some(failure.clone()))
    }

    /// A fresh run on a smaller grid, if it fails as `failure` does and keeps doing so.
    fn confirm_alike(&self, trial: Trial, failure: &Trial) -> Result<Option<Trial>> {
        // The program is known to be too slow, so a run that never ended needs no second.
        let trial = if trial.run.finished { self.second_chance(trial)? } else { trial };
        let confirmed = if trial.fails_like(failure) { self.confirm(&trial)? } else { None };
        Ok(confirmed.filter(|trial| trial.fails_like(failure)))
    }

    /// `None` if the result did not stand up in fresh processes.
    fn shrink(
        &self,
        failure: &Trial,
        pace: Pace,
        corpus: &[Case],
        deadline: Instant,
    ) -> Result<Option<(Trial, Minimality)>> {
        let (puzzle, trouble) = (self.judge.puzzle(), OnceLock::new());
        let test = |grid: &Grid| match self.attempt(grid, pace) {
            _ if trouble.get().is_some() => None,
            Ok(trial) => Some(trial.is_some_and(|trial| trial.fails_like(failure))),
            Err(error) => trouble.set(error).ok().and(None),
        };
        // A known minimum, turned the right way, is often where the passes would not lead.
        let known = corpus.iter().filter(|case| {
            case.origin == Origin::Smallest && case.size().cells() < failure.grid.cells().len()
        });
        let known = known.flat_map(|case| images(puzzle, &case.grid(puzzle.format())));
        let start =
            known.take_while(|_| Instant::now() < deadline).find(|grid| test(grid) == Some(true));
        let start = start.unwrap_or_else(|| failure.grid.clone());
        // Large grids use up the candidates, which are to bound the runs on small ones.
        let candidates = 4_000 + start.cells().len() as u64 * 4;
        let effort = Effort { candidates, proof: 6_000, deadline: Some(deadline) };
        let shrunk = shrink(puzzle.format(), start, &test, effort);
        if let Some(error) = trouble.into_inner() {
            return Err(error);
        }
        if shrunk.grid == failure.grid {
            return Ok(Some((failure.clone(), shrunk.minimality)));
        }
        let Some(fresh) = self.attempt(&shrunk.grid, Pace::Fresh)? else { return Ok(None) };
        Ok(self.confirm_alike(fresh, failure)?.map(|trial| (trial, shrunk.minimality)))
    }

    pub fn counterexample(
        &self,
        trial: Trial,
        minimality: Option<Minimality>,
        corpus: &[Case],
    ) -> Counterexample<'a> {
        let deadline = Instant::now() + DIAGNOSIS_TIME;
        let number =
            |run: &Run| run.stdout.trim().parse().ok().filter(|_| run.ending == Ending::Exited(0));
        let ask = |grid: &Grid| {
            let trial =
                (Instant::now() < deadline).then(|| self.attempt(grid, Pace::Quick).ok()?);
            trial.flatten().map(|trial| number(&trial.run))
        };
        let got = number(&trial.run).filter(|_| trial.verdict == Verdict::WrongAnswer);
        let answered = trial.run.ending == Ending::Exited(0) && !trial.run.stdout.trim().is_empty();
        let mut hints = hints(&self.program, &trial.run, &trial.expected);
        if trial.verdict == Verdict::TimeLimit {
            hints.extend(pypy::advice(self, &trial));
        }
        Counterexample {
            diagnosis: got
                .and_then(|got| diagnose(self.judge.puzzle(), corpus, (&trial.grid, got), ask)),
            ending: (!answered).then(|| describe(&trial.run, self.program.limits())),
            hints,
            shrunk_in_runner: false,
            minimality,
            trial,
        }
    }
}

/// Every valid grid of fewer than `cells` cells, the smallest first.
fn grids_below(format: &Format, cells: usize) -> Vec<Grid> {
    let mut grids = Vec::new();
    for all in format.sizes_up_to(cells - 1).filter_map(|size| Enumeration::new(format, size)) {
        all.visit(0..all.len(), |grid| {
            grids.push(grid.clone());
            ControlFlow::<()>::Continue(())
        });
    }
    grids
}
