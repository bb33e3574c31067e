//! A program under test: running it on one grid, and making sure of a failure.

use std::time::{Duration, Instant};

use super::diagnose::Diagnosis;
use super::warning::{Concern, Warnings};
use crate::corpus::LARGE;
use crate::error::{Error, Result};
use crate::grid::Grid;
use crate::judge::{Judge, Verdict};
use crate::program::{Ending, Options, Program, Run, Source};
use crate::shrink::Minimality;

/// A failure is repeated this often, or for this long, and at least once.
const REPEATS: (u32, Duration) = (12, Duration::from_millis(400));

pub(crate) struct Subject<'a> {
    pub judge: &'a Judge,
    pub source: Source,
    pub options: Options,
    pub program: Program,
    pub build_time: Duration,
    pub warnings: Warnings,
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

    pub(super) fn fails_like(&self, other: &Self) -> bool {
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
    /// Whether the smaller grids that `minimality` speaks of ran only in a resident runner.
    pub shrunk_in_runner: bool,
    pub diagnosis: Option<Diagnosis<'a>>,
    /// How the run ended, unless with an answer.
    pub ending: Option<String>,
    pub hints: Vec<String>,
}

impl<'a> Subject<'a> {
    pub fn build(judge: &'a Judge, source: Source, options: &Options) -> Result<Self> {
        let started = Instant::now();
        let program = Program::build(&source, options)?;
        let (options, warnings) = (options.clone(), Warnings::default());
        Ok(Self { judge, source, options, program, build_time: started.elapsed(), warnings })
    }

    /// Starts the resident runner, if it agrees with fresh processes on a few grids.
    pub fn warm_up(&self) -> Result<()> {
        self.judge.warm_up(&self.program)
    }

    /// `None` for a grid that the puzzle's validator refuses.
    pub fn attempt(&self, grid: &Grid, pace: Pace) -> Result<Option<Trial>> {
        self.judge.expected(grid)?.map(|expected| self.run(grid, expected, pace)).transpose()
    }

    /// Runs a grid that counts towards the verdict. A run that is too slow gets a second chance,
    /// and a pass that was close leaves a warning.
    pub fn examine(&self, grid: &Grid, expected: String, pace: Pace) -> Result<Trial> {
        let first = self.run(grid, expected, pace)?;
        let timed_out = (first.verdict == Verdict::TimeLimit).then(|| first.clone());
        let trial = self.second_chance(first)?;
        if trial.failed() {
            return Ok(trial);
        }
        if timed_out.as_ref().is_some_and(|first| !first.run.fresh) {
            self.program.stop_resident("it ran out of time there, and not in a fresh process");
        }
        if trial.run.overtime.is_some() {
            self.warnings.add(Concern::Slow, &trial);
        } else if let Some(first) = timed_out {
            self.warnings.add(Concern::SlowOnce, &first);
        }
        Ok(trial)
    }

    /// One slow run may be the machine's doing, so it takes two, and the better one counts.
    pub(super) fn second_chance(&self, first: Trial) -> Result<Trial> {
        if first.verdict != Verdict::TimeLimit {
            return Ok(first);
        }
        let again = self.run(&first.grid, first.expected.clone(), Pace::Fresh)?;
        if !first.run.fresh {
            // A runner stops at the limit itself, so its run says nothing of a near miss.
            return if again.run.finished { self.second_chance(again) } else { Ok(again) };
        }
        let slowness = |trial: &Trial| (!trial.run.finished, trial.run.overtime);
        let first_is_better = again.verdict == first.verdict && slowness(&first) < slowness(&again);
        Ok(if first_is_better { first } else { again })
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

    /// Runs a grid that failed its examination again in fresh processes. Gives the failure as they
    /// show it, flaky if they differ, or `None` if no fresh process ever failed.
    pub fn confirm(&self, first: &Trial) -> Result<Option<Trial>> {
        self.judge.confirm(&first.grid, &first.expected)?;
        if first.verdict == Verdict::TimeLimit {
            // It has had its second chance.
            return Ok(Some(first.clone()));
        }
        let (started, mut passed) = (Instant::now(), false);
        let (mut failure, mut timeout) = (first.run.fresh.then(|| first.clone()), None);
        for repeat in 0..REPEATS.0 {
            if repeat > 0 && started.elapsed() > REPEATS.1 {
                break;
            }
            let again = self.run(&first.grid, first.expected.clone(), Pace::Fresh);
            let again = match again.and_then(|again| self.second_chance(again)) {
                Err(Error::Interrupted) if failure.is_some() => break,
                again => again?,
            };
            match again.verdict {
                Verdict::Passed => passed = true,
                Verdict::TimeLimit => timeout = Some(again),
                _ => failure = Some(again),
            }
        }
        Ok(if passed {
            failure.map(|trial| Trial { verdict: Verdict::Flaky, ..trial })
        } else {
            failure.or(timeout)
        })
    }

    /// The confirmed failure on a grid that a user gave, if there is one.
    pub fn failure_on(&self, grid: &Grid, expected: &str) -> Result<Option<Trial>> {
        let trial = self.examine(grid, expected.to_owned(), Pace::Fresh)?;
        if !trial.failed() {
            return Ok(None);
        }
        self.warm_up()?;
        self.confirm(&trial)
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
