//! The order in which edits are tried, and the hunt that one has to pass.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::edits::{self, Clues, Edit, Kind};
use super::inputs::{self, SMALL_CELLS};
use super::patch::Patch;
use super::screen::Screen;
use super::source::code::Code;
use super::source::instrumented::Instrumented;
use super::source::sites::Site;
use crate::app::program::{Options, Probe, Run, Source, says};
use crate::app::submission::{Concern, Submission, Trial};
use crate::campaign::budget::Budget;
use crate::campaign::diagnosis::Diagnosis;
use crate::campaign::hunt::{Hunt, Listener, Search};
use crate::campaign::investigate::Failure;
use crate::campaign::remarks::Hint;
use crate::campaign::subject::{Pace, Subject, Verdict};
use crate::input::Input;
use crate::report::text::safe;
use crate::support::error::{Error, Result};
use crate::support::lock::lock;

/// No new edit is tried after this long.
const SEARCH_TIME: Duration = Duration::from_millis(4_500);
/// Where the user counts cases and not seconds, the clock should seldom be what ends the search.
const COUNTED_TIME: Duration = Duration::from_mins(1);
const LONGEST_SOURCE: usize = 20_000;
const LOOPING_CELLS: usize = 100;
const MOST_SWITCHED: usize = 1_500;
const MOST_BUILT_SINGLY: usize = 6;
const MOST_HUNTS: usize = 12;
/// The screen's tests: so many near the counterexample, and the small ones among so many of a hunt's.
const SCREEN_INPUTS: (usize, usize) = (60, 200);
/// An edit's hunt has this many inputs near the counterexample, and this many in all.
const HUNT_INPUTS: (usize, u64) = (300, 3_000);
/// Or so many times the runs that it took to find the failure, since a rare fault may only have moved.
const RARITY_FACTOR: u64 = 10;
/// A hunt that has reached the extremes may end after this long for each [`HUNT_INPUTS`]. It counts
/// only with a tenth of its runs.
const HUNT_TIME: Duration = Duration::from_secs(4);
const LONGEST_HUNT: Duration = Duration::from_secs(20);

pub(crate) struct Suggestion {
    pub patch: Patch,
    /// How many inputs the edited program has passed.
    pub runs: u64,
}

/// `search` is that of the hunt which found the failure. Trouble with an edit is no reason to
/// withhold the verdict, so it only ends the search.
pub(crate) fn suggest(
    subject: &Submission<'_>,
    hunt: &Hunt<'_, Run>,
    search: Search<'_, '_>,
) -> Option<Suggestion> {
    let _span = tracing::debug_span!("suggest").entered();
    let found = hunt.counterexample.as_ref()?;
    let (program, verdict) = (subject.program(), found.trial.verdict);
    // On a small input, only a loop that never ends reaches a limit.
    let can_be_mended = match verdict {
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => {
            found.trial.input.cells() <= LOOPING_CELLS && !subject.puzzle().format().is_verbatim
        }
        _ => verdict != Verdict::Flaky,
    };
    let file = subject.source.path().filter(|_| can_be_mended || slow_line(found).is_some())?;
    let syntax = Some(program.syntax()).filter(|it| it.code.len() <= LONGEST_SOURCE)?;
    let code = Code::new(syntax, program.language()).filter(|it| !it.is_hazardous())?;
    let time = match search.budget {
        Budget { time: None, .. } => COUNTED_TIME,
        Budget { time: Some(time), .. } => time.clamp(Duration::from_secs(1), SEARCH_TIME),
    };
    let failed = [found.trial.input.clone()].into_iter().chain(found.found_on.clone());
    let (failed, end) = (Mutex::new(failed.collect()), Instant::now() + time);
    let (small_inputs, hunts, is_over) = Default::default();
    let mender = Mender {
        subject,
        found,
        rarity: hunt.runs,
        search,
        path: file,
        code: &code,
        end,
        failed,
        small_inputs,
        hunts,
        is_over,
    };
    let (edit, runs) =
        mender.find().inspect_err(|error| tracing::debug!(%error, "gave up")).ok()??;
    let name = safe(&file.file_name()?.to_string_lossy());
    let patch = Patch::new(&name, &std::fs::read(file).ok()?, code.text, &edit.apply(code.text))?;
    Some(Suggestion { patch, runs })
}

fn slow_line(found: &Failure<'_, Run>) -> Option<usize> {
    found.remarks.hints.iter().find_map(|hint| match hint {
        Hint::MarksLate(line) | Hint::ShiftsArray(line) => Some(line.0),
        _ => None,
    })
}

struct Mender<'a> {
    subject: &'a Submission<'a>,
    found: &'a Failure<'a, Run>,
    /// How many runs it took to find the failure.
    rarity: u64,
    search: Search<'a, 'a>,
    path: &'a Path,
    code: &'a Code<'a>,
    end: Instant,
    /// The inputs that the program or an edit of it has failed, the counterexample first.
    failed: Mutex<Vec<Input>>,
    small_inputs: OnceLock<Vec<Input>>,
    hunts: AtomicUsize,
    is_over: AtomicBool,
}

/// An edit, and how many inputs it has passed.
type Found = Option<(Edit, u64)>;
/// Waits until a lane may hunt, and says whether that is still wanted.
type Turn<'a> = &'a dyn Fn() -> bool;
/// The search through one part of the list.
type Lane<'a> = &'a (dyn Fn(Turn) -> Result<Found> + Sync);

enum Outcome {
    Passed {
        runs: u64,
    },
    Failed(Box<Trial>),
    /// It does not compile, or its hunt was too short to count.
    Unproven,
}

impl<'a> Mender<'a> {
    fn find(&self) -> Result<Found> {
        let clues = self.clues();
        if let Some(line) = slow_line(self.found) {
            let edits = edits::for_speed(self.code, &Clues { line: Some(line), ..clues });
            return self.first_built_singly(&edits, &|| true);
        }
        let can_switch =
            |edit: &Edit| edit.splices.iter().all(|it| Site::of(self.code, it).is_some());
        let (mut switched, mut single): (Vec<_>, Vec<_>) =
            edits::all(self.code, &clues).into_iter().partition(can_switch);
        tracing::debug!(switched = switched.len(), single = single.len(), "listed the edits");
        switched.truncate(MOST_SWITCHED);
        // A build costs as much as hundreds of switched edits, so only a likely edit gets its own.
        let needs_room = clues.kind == Some(Kind::Size);
        single.retain(|edit| if edit.kind == Kind::Size { needs_room } else { edit.rank <= 3 });
        single.retain(|_| self.found.trial.run.finished);
        single.truncate(MOST_BUILT_SINGLY);
        let is_large = self.found.trial.input.cells() > SMALL_CELLS;
        let ahead = single
            .iter()
            .take_while(|it| it.rank == 0 || (is_large && it.kind == Kind::Size))
            .count();
        let (likelier, others) = switched.split_at(switched.len().div_ceil(2));
        let found = self.side_by_side(&[
            &|turn| self.first_built_singly(&single[..ahead], turn),
            &|turn| self.first_switched(likelier, turn),
            &|turn| self.first_switched(others, turn),
        ])?;
        found.map_or_else(|| self.first_built_singly(&single[ahead..], &|| true), |it| Ok(Some(it)))
    }

    /// The find of the first lane that has one. Lanes build and screen at the same time, but each
    /// hunts only when those before it have found nothing.
    fn side_by_side(&self, lanes: &[Lane]) -> Result<Found> {
        let ended: Vec<_> = lanes.iter().map(|_| Mutex::new(())).collect();
        let (ended, running) = (&ended, ended.iter().map(lock).collect::<Vec<_>>());
        std::thread::scope(|scope| {
            let start = |place: usize| {
                scope.spawn(move || {
                    lanes[place](&|| {
                        drop(place.checked_sub(1).map(|before| lock(&ended[before])));
                        !self.is_over.load(Ordering::Relaxed)
                    })
                })
            };
            let threads: Vec<_> = (0..lanes.len()).map(start).collect();
            for (thread, _running) in threads.into_iter().zip(running) {
                let found = thread.join().expect("a lane does not panic");
                if !matches!(found, Ok(None)) {
                    self.is_over.store(true, Ordering::Relaxed);
                    return found;
                }
            }
            Ok(None)
        })
    }

    fn clues(&self) -> Clues {
        let (Failure { trial, remarks, diagnosis, .. }, format) =
            (self.found, self.subject.puzzle().format());
        let undefined = remarks.hints.iter().find_map(|hint| match hint {
            Hint::Undefined { line, .. } => Some(line.clone()),
            _ => None,
        });
        let is_large =
            trial.input.cells() > 100 || trial.input.size().rows.max(trial.input.size().cols) > 20;
        let kind = if matches!(diagnosis, Diagnosis::StateLeft) {
            Some(Kind::Reset)
        } else {
            (is_large
                || undefined.is_some()
                || matches!(trial.verdict, Verdict::Crash | Verdict::UndefinedBehaviour))
            .then_some(Kind::Size)
        };
        let failed = lock(&self.failed);
        let cells = failed.iter().flat_map(|it| it.last().cells()).map(|&it| char::from(it));
        let alphabet: BTreeSet<_> = cells.filter(char::is_ascii_graphic).collect();
        let longest = format.longest_sides();
        Clues {
            kind,
            line: remarks.line.clone().or(undefined.flatten()).map(|line| line.0),
            recurses_too_deeply: says(&trial.run.stderr_tail, |it| it.stack_overflow),
            side: longest.rows.max(longest.cols).min(1 << 20) as i64,
            cells: format.largest().cells().min(1 << 30) as i64,
            alphabet: alphabet.into_iter().filter(|it| !"\\'\"".contains(*it)).take(8).collect(),
        }
    }

    fn goes_on(&self) -> bool {
        Instant::now() < self.end
            && self.hunts.load(Ordering::Relaxed) < MOST_HUNTS
            && !self.is_over.load(Ordering::Relaxed)
            && !crate::support::interrupt::requested()
    }

    fn first_built_singly(&self, edits: &[Edit], turn: Turn) -> Result<Found> {
        for edit in edits {
            if self.goes_on()
                && turn()
                && let Outcome::Passed { runs } = self.hunt(edit)?
            {
                return Ok(Some((edit.clone(), runs)));
            }
        }
        Ok(None)
    }

    fn first_switched(&self, edits: &[Edit], turn: Turn) -> Result<Found> {
        let Some(mut screen) = self.screen(edits)? else { return Ok(None) };
        for (index, edit) in edits.iter().enumerate() {
            if !self.goes_on() {
                tracing::debug!(index, runs = screen.runs, "stopped");
                break;
            } else if screen.admits(index)? && turn() {
                tracing::debug!(index, runs = screen.runs, "an edit passed the screen");
                match self.hunt(edit)? {
                    Outcome::Passed { runs } => return Ok(Some((edit.clone(), runs))),
                    Outcome::Failed(trial) => screen.learn(trial.input, trial.expected),
                    Outcome::Unproven => {}
                }
            }
        }
        tracing::debug!(runs = screen.runs, "no switched edit is left");
        Ok(None)
    }

    /// What only the sanitizers show for sure needs a copy that has them.
    fn screen(&self, edits: &[Edit]) -> Result<Option<Screen<'a>>> {
        let (subject, trial) = (self.subject, &self.found.trial);
        let changes: Vec<_> = edits.iter().map(|edit| edit.splices.as_slice()).collect();
        let is_undefined = trial.verdict == Verdict::UndefinedBehaviour;
        let probed = subject.program().can_be_probed().then_some(Some(Probe::Pattern));
        for probe in
            (!is_undefined).then_some(None).into_iter().chain(probed).filter(|_| self.goes_on())
        {
            let options = Options { probe, ..self.options() };
            let Some(copy) = Instrumented::build(self.code, &changes, self.path, &options)? else {
                break;
            };
            let (time, inputs) = (
                subject.program().limits().time,
                self.small_inputs.get_or_init(|| self.draw_small_inputs()),
            );
            let screen = Screen::new(subject.judge, copy, time, trial, inputs.clone())?;
            tracing::debug!(fails = screen.is_some(), "ran the copy unchanged");
            if screen.is_some() {
                return Ok(screen);
            }
        }
        Ok(None)
    }

    fn options(&self) -> Options {
        Options { dialect: Some(self.subject.program().dialect()), ..self.subject.options.clone() }
    }

    fn draw_small_inputs(&self) -> Vec<Input> {
        let (subject, seed) = (self.subject, self.search.seed);
        let right_answer = |input: &Input| subject.right_answer(input);
        let plan = self.search.plan(subject.puzzle(), subject.generator(), &right_answer);
        let planned =
            plan.take(SCREEN_INPUTS.1).take_while(|_| self.goes_on()).map(|(_, input)| input);
        let mut near =
            inputs::near(subject.judge, &lock(&self.failed), seed, SCREEN_INPUTS.0).into_iter();
        let mixed = planned.flat_map(|input| near.next().into_iter().chain([input]));
        mixed.filter(|input| input.cells() <= SMALL_CELLS).collect()
    }

    /// Builds the edited source as the judge does, and hunts it with other inputs than the screen's.
    fn hunt(&self, edit: &Edit) -> Result<Outcome> {
        let _span = tracing::debug_span!("edit", ?edit).entered();
        self.hunts.fetch_add(1, Ordering::Relaxed);
        let (judge, seed) = (self.subject.judge, self.search.seed.wrapping_add(1));
        let source = Source::Variant { of: self.path.to_owned(), code: edit.apply(self.code.text) };
        let edited = match Submission::build(judge, source, &self.options()) {
            Err(Error::CannotRun(_)) => return Ok(Outcome::Unproven),
            built => built?,
        };
        // Most edits that get no screen fail here, before anything is built with the sanitizers.
        let Trial { input, expected, .. } = &self.found.trial;
        let first = edited.examine_against(input, expected.clone(), Pace::Fresh)?;
        if first.verdict.is_wrong_result() || (first.failed() && edit.kind == Kind::Speed) {
            return Ok(Outcome::Failed(Box::new(first)));
        }
        let format = judge.puzzle().format();
        let mut aimed = inputs::aimed(format, self.code.text, edit, seed);
        if edited.program().can_be_probed() {
            // The sanitizers are sure to get only the first inputs of a hunt.
            aimed.extend(inputs::largest(format, seed));
        }
        let failed = lock(&self.failed).clone();
        let near = inputs::near(judge, &failed, seed, HUNT_INPUTS.0);
        let cases = HUNT_INPUTS.1.max(self.rarity * RARITY_FACTOR);
        let time = HUNT_TIME.mul_f64(cases as f64 / HUNT_INPUTS.1 as f64).min(LONGEST_HUNT);
        let time = self.search.budget.time.and(Some(time));
        let budget = Budget { time, is_binding: false, cases: Some(cases) };
        let remembered = &[failed, aimed, near].concat();
        let search = Search {
            remembered,
            investigates: false,
            ..Search::new(self.search.corpus, seed, budget)
        };
        let hunt = match edited.hunt(search, &Listener::default()) {
            Err(Error::CannotRun(_)) => return Ok(Outcome::Unproven),
            hunt => hunt?,
        };
        tracing::debug!(verdict = hunt.verdict().name(), hunt.runs, "hunted");
        if let Some(found) = hunt.counterexample {
            lock(&self.failed).push(found.trial.input.clone());
            return Ok(Outcome::Failed(Box::new(found.trial)));
        }
        let is_whole =
            !hunt.interrupted && (hunt.runs >= cases / RARITY_FACTOR || hunt.coverage.has_run_dry);
        let is_steady = edited.review_warnings().iter().all(|it| it.concern != Concern::Unrepeated);
        Ok(if is_whole && is_steady {
            Outcome::Passed { runs: hunt.runs }
        } else {
            Outcome::Unproven
        })
    }
}
