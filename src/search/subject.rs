//! A program under test: running it on one grid, making sure of a failure, and shrinking it.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use super::diagnose::{Diagnosis, diagnose};
use crate::corpus::{Case, LARGE, Origin, images};
use crate::error::{Error, Result};
use crate::grid::Grid;
use crate::judge::{Judge, Verdict, describe, hints};
use crate::program::{Ending, Options, Program, Run, Source};
use crate::shrink::{Effort, Minimality, shrink};

const SHRINKING_TIME: Duration = Duration::from_secs(8);
/// Where the user counts cases and not seconds, the clock should seldom be what ends the shrinking.
const COUNTED_SHRINKING_TIME: Duration = Duration::from_secs(40);
const DIAGNOSIS_TIME: Duration = Duration::from_secs(4);
/// A failure is repeated this often, or for this long, and at least once.
const REPEATS: (u32, Duration) = (12, Duration::from_millis(400));

pub(crate) struct Subject<'a> {
    pub judge: &'a Judge,
    pub source: Source,
    pub program: Program,
    pub build_time: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    /// In a resident runner, unless the grid is large enough for time and memory to matter.
    Quick,
    /// As quick, but with a tenth of the time limit.
    Impatient,
    Fresh,
}

/// One run, judged.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub grid: Grid,
    pub expected: String,
    pub run: Run,
    pub verdict: Verdict,
}

impl Trial {
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Passed
    }

    fn fails_like(&self, other: &Self) -> bool {
        // A sanitizer's summary names addresses and sizes, which change with the grid.
        let sanitized = |trial: &Self| matches!(trial.run.ending, Ending::Sanitizer(_));
        self.verdict == other.verdict
            && (self.run.ending == other.run.ending || (sanitized(self) && sanitized(other)))
    }
}

/// A failure that a fresh process has shown, and all that is known of it.
#[derive(Clone, Debug)]
pub(crate) struct Counterexample<'a> {
    pub trial: Trial,
    /// `None` where no shrinking was tried.
    pub minimality: Option<Minimality>,
    pub diagnosis: Option<Diagnosis<'a>>,
    /// How the run ended, unless with an answer.
    pub ending: Option<String>,
    pub hints: Vec<String>,
}

impl<'a> Subject<'a> {
    pub fn build(judge: &'a Judge, source: Source, options: &Options) -> Result<Self> {
        let started = Instant::now();
        let program = Program::build(&source, options)?;
        Ok(Self { judge, source, program, build_time: started.elapsed() })
    }

    /// Starts the resident runner, if it agrees with fresh processes on a few grids.
    pub fn warm_up(&self) -> Result<()> {
        self.judge.warm_up(&self.program)
    }

    /// `None` for a grid that the puzzle's validator refuses.
    pub fn attempt(&self, grid: &Grid, pace: Pace) -> Result<Option<Trial>> {
        self.judge.expected(grid)?.map(|expected| self.run(grid, expected, pace)).transpose()
    }

    /// In a fresh process. A program that is just over the time limit once, and just under it the
    /// next time, is slow and not flaky: the machine made the difference, so it passes.
    pub fn attempt_extreme(&self, grid: &Grid) -> Result<Option<Trial>> {
        let first = self.attempt(grid, Pace::Fresh)?;
        let Some(slow) = first.as_ref().filter(|trial| trial.verdict == Verdict::TimeLimit) else {
            return Ok(first);
        };
        let again = self.run(grid, slow.expected.clone(), Pace::Fresh)?;
        let borderline = !again.failed() && again.run.cpu * 2 > self.program.limits().time;
        Ok(if borderline { Some(again) } else { first })
    }

    pub fn run(&self, grid: &Grid, expected: String, pace: Pace) -> Result<Trial> {
        let input = self.judge.puzzle().format().write(grid);
        let run = match pace {
            Pace::Impatient => self.program.run_within(&input, self.program.limits().time / 10),
            Pace::Quick if grid.cells().len() <= LARGE => self.program.run(&input),
            Pace::Quick | Pace::Fresh => self.program.run_fresh(&input),
        }?;
        Ok(Trial { grid: grid.clone(), verdict: Verdict::of(&run, &expected), expected, run })
    }

    /// Runs a failing grid again in fresh processes. Gives the failure as they show it, flaky if
    /// they differ, or `None` if no fresh process ever failed.
    pub fn confirm(&self, first: &Trial) -> Result<Option<Trial>> {
        self.judge.confirm(&first.grid, &first.expected)?;
        let (started, mut passes) = (Instant::now(), 0);
        let mut failure = first.run.fresh.then(|| first.clone());
        for repeat in 0..REPEATS.0 {
            if repeat > 0 && started.elapsed() > REPEATS.1 {
                break;
            }
            let again = match self.run(&first.grid, first.expected.clone(), Pace::Fresh) {
                Err(Error::Interrupted) if failure.is_some() => break,
                again => again?,
            };
            if again.failed() {
                failure = Some(again);
            } else {
                passes += 1;
            }
        }
        Ok(failure.map(
            |trial| if passes > 0 { Trial { verdict: Verdict::Flaky, ..trial } } else { trial },
        ))
    }

    /// The confirmed failure on a grid that a user gave, if there is one.
    pub fn failure_on(&self, grid: &Grid, expected: &str) -> Result<Option<Trial>> {
        let trial = self.run(grid, expected.to_owned(), Pace::Fresh)?;
        if !trial.failed() {
            return Ok(None);
        }
        self.warm_up()?;
        self.confirm(&trial)
    }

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
        let hangs = failure.verdict == Verdict::TimeLimit;
        let quick = matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Crash)
            && failure.grid.cells().len() <= LARGE;
        let deadline =
            Instant::now() + if counted && quick { COUNTED_SHRINKING_TIME } else { SHRINKING_TIME };
        // The quick ways may shrink to a grid that a fresh process passes; then the slow way decides.
        for pace in [if hangs { Pace::Impatient } else { Pace::Quick }, Pace::Fresh] {
            match self.shrink(&failure, pace, corpus, deadline) {
                Ok(Some((trial, minimality))) => {
                    return Ok(self.counterexample(trial, Some(minimality), corpus));
                }
                Ok(None) => {}
                Err(Error::Interrupted) => break,
                Err(error) => return Err(error),
            }
        }
        Ok(self.counterexample(failure, Some(Minimality::Unfinished { cleared: 0 }), corpus))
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
        let fresh =
            self.attempt(&shrunk.grid, Pace::Fresh)?.filter(|trial| trial.fails_like(failure));
        let confirmed = fresh.map(|trial| self.confirm(&trial)).transpose()?.flatten();
        Ok(confirmed
            .filter(|trial| trial.fails_like(failure))
            .map(|trial| (trial, shrunk.minimality)))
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
        Counterexample {
            diagnosis: got
                .and_then(|got| diagnose(self.judge.puzzle(), corpus, (&trial.grid, got), ask)),
            ending: (!answered).then(|| describe(&trial.run, self.program.limits())),
            hints: hints(&self.program, &trial.run, &trial.expected),
            minimality,
            trial,
        }
    }

    /// As the user gave it.
    pub fn name(&self) -> String {
        name_of(&self.source)
    }
}

pub(crate) fn name_of(source: &Source) -> String {
    match source {
        Source::File(path) => path.display().to_string(),
        Source::Command(words) => {
            words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
        }
    }
}
