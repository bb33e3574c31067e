//! `Judge` answers and validates inputs, and checks outputs.

use std::path::Path;
use std::time::Duration;

use super::checker::{self, Decision};
use super::ending::{describe, with_stderr};
use super::file::PuzzleFile;
use super::generators::Provenance;
use super::guessed::patience;
use super::helper::Helper;
use super::programs::Programs;
use crate::app::program::{Ending, Program, Run};
use crate::campaign::generator::{Draws, Generator};
use crate::campaign::guess::Guess;
use crate::campaign::schedule::Stage;
use crate::generate::{Family, random_for};
use crate::input::Input;
use crate::puzzle::{Answer, Puzzle, contain};
use crate::support::error::{Error, Result};
use crate::support::words::{excerpt, list, number};

pub(crate) struct Judge {
    puzzle: Puzzle,
    /// `None` for a built-in puzzle.
    pub(super) programs: Option<Programs>,
    samples: Vec<Input>,
    /// While the format is a guess.
    pub(super) guess: Option<Guess>,
}

/// How the reference is asked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// In a resident runner where there is one.
    Quick,
    Fresh,
    /// As `Quick`, for an inferred format: if the reference fails, the input counts as illegal.
    Guessed,
}

impl Judge {
    pub fn built_in(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), programs: None, samples: Vec::new(), guess: None }
    }

    /// Builds a puzzle file's programs, and tries them on its samples.
    pub(super) fn from_file(file: &PuzzleFile) -> Result<Self> {
        // An index out of bounds shows that a guessed input is past the statement's limits. But an
        // accepted solution may trip a sanitizer on the samples too.
        match file.puzzle.is_inferred.then(|| Self::with_programs(file, true)) {
            None | Some(Err(Error::CannotRun(_))) => Self::with_programs(file, false),
            Some(judge) => judge,
        }
    }

    fn with_programs(file: &PuzzleFile, are_sanitized: bool) -> Result<Self> {
        let programs = Some(Programs::build(file, are_sanitized)?);
        let mut judge = Self { programs, ..Self::built_in(&file.puzzle) };
        let mut answered = Vec::new();
        if file.samples.is_empty() && !judge.puzzle.format().is_verbatim {
            judge.learn_exit_codes()?;
        }
        for sample in &file.samples {
            let complaint = match judge.ask(&sample.input, Mode::Quick)? {
                Some(got) => {
                    answered.push((sample.input.clone(), got.clone()));
                    judge.contradiction(&sample.input, sample.answer.as_ref(), &got)?
                }
                None if judge.has_several_references() => {
                    Some(judge.why_refused(&sample.input)?.replace("the puzzle's ", ""))
                }
                None => {
                    let why = judge.refusal(&sample.input)?.filter(|why| !why.is_empty());
                    let why = why.map(|why| format!(": {why}")).unwrap_or_default();
                    Some(format!("{} refuses this sample{why}", judge.refuser()))
                }
            };
            if let Some(complaint) = complaint {
                return Err(Error::CannotRun(format!(
                    "{}: the puzzle's {complaint}",
                    sample.path.display()
                )));
            }
            judge.samples.push(sample.input.clone());
        }
        judge.guess = file.puzzle.is_inferred.then(|| Guess::new(&file.puzzle, &answered));
        if let Some(Programs { references, validator, .. }) = &judge.programs {
            for helper in validator.iter().chain(references) {
                judge.warm_up(&helper.program)?;
                // A reference that keeps state between calls would accuse right programs.
                helper.program.isolate_runs()?;
            }
        }
        Ok(judge)
    }

    /// How the reference's answer goes against the one that came with an input, if it does.
    fn contradiction(
        &self,
        input: &Input,
        given: Option<&Answer>,
        got: &Answer,
    ) -> Result<Option<String>> {
        let Some(given) = given else { return Ok(None) };
        Ok(self.objection(input, given, got)?.map(|_| {
            let [got, given] = [got, given].map(|answer| excerpt(&answer.line()));
            format!("reference prints {got}, but the sample's answer is {given}")
        }))
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn samples(&self) -> &[Input] {
        &self.samples
    }

    /// A puzzle that has no format always has one, though that may have no program.
    pub fn generator(&self) -> Option<&dyn Generator> {
        let generators = &self.programs.as_ref()?.generators;
        if !generators.is_empty() || self.puzzle.format().is_verbatim {
            return Some(generators);
        }
        Some(self.guess.as_ref()?)
    }

    /// The different inputs that its generators print.
    pub fn draws(&self, seed: u64) -> impl Iterator<Item = Result<Input>> {
        let own = self.generator().filter(|generator| generator.stage() == Stage::Generator);
        own.into_iter().flat_map(move |it| Draws::new(it, self.puzzle.format(), seed))
    }

    /// `None` unless one of its generators has printed this input.
    pub fn provenance(&self, input: &Input) -> Option<Provenance<'_>> {
        self.programs.as_ref()?.generators.provenance(input)
    }

    /// `None` without a validator. One may loop for ever on a broken text, so it gets little time.
    pub fn soon_accepts(&self, candidate: &Input) -> Option<bool> {
        let Programs { validator, exit_codes, .. } = self.programs.as_ref()?;
        let text = self.puzzle.format().write_input(candidate);
        let time = Duration::from_millis(250) + Duration::from_micros(5 * text.len() as u64);
        let run = validator.as_ref()?.program.run_within(&text, time);
        Some(run.is_ok_and(|run| exit_codes.accepts(&run.ending) == Some(true)))
    }

    fn references(&self) -> &[Helper] {
        self.programs.as_ref().map_or(&[], |programs| &programs.references)
    }

    fn has_several_references(&self) -> bool {
        self.references().len() > 1
    }

    /// The source of a puzzle file's first reference.
    pub fn reference_source(&self) -> Option<&Path> {
        self.references().first().map(|reference| &*reference.path)
    }

    /// The source of a puzzle file's checker, and how it is called.
    pub fn checker(&self) -> Option<(&Path, crate::input::file::Convention)> {
        let (checker, convention) = self.programs.as_ref()?.checker.as_ref()?;
        Some((&checker.path, *convention))
    }

    /// The right output for a valid input. `None` if the puzzle's validator refuses the input, if its
    /// references do not all agree, or if the format is a guess and the reference fails on it.
    pub fn expected(&self, input: &Input) -> Result<Option<Answer>> {
        match &self.programs {
            Some(programs) => programs.answers.get(input, || self.ask(input, self.mode())),
            None => self.ask(input, self.mode()),
        }
    }

    fn mode(&self) -> Mode {
        if self.puzzle.is_inferred { Mode::Guessed } else { Mode::Quick }
    }

    /// Whether the validator, the bound on the answer and the references' agreement allow an input.
    pub fn allows(&self, input: &Input) -> Result<bool> {
        if self.puzzle.output.at_most.is_some() || self.has_several_references() {
            return Ok(self.expected(input)?.is_some());
        }
        Ok(self.refusal(input)?.is_none())
    }

    /// What rules out inputs of the format, as a noun.
    pub fn refuser(&self) -> &'static str {
        let has_validator = self.programs.as_ref().is_some_and(|it| it.validator.is_some());
        match (has_validator, self.puzzle.output.at_most) {
            (true, _) if self.has_several_references() => "validator or the references",
            (false, _) if self.has_several_references() => "references",
            (true, Some(_)) => "validator or the bound on the answer",
            (false, Some(_)) => "bound on the answer",
            (_, None) => "validator",
        }
    }

    /// Why an input has no right answer.
    pub fn why_refused(&self, input: &Input) -> Result<String> {
        let noun = input.noun();
        Ok(match self.refusal(input)? {
            Some(why) if why.is_empty() => format!("the puzzle's validator refuses this {noun}"),
            Some(why) => format!("the puzzle's validator refuses this {noun}: {why}"),
            None if let Some(most) = self.puzzle.output.at_most
                && self.ask_unbounded(input, self.mode())?.is_some() =>
            {
                format!("its answer is over {}, which the puzzle rules out", number(most))
            }
            None if self.has_several_references() => {
                let text = self.puzzle.format().write_input(input);
                let did = |Helper { path, program, .. }: &Helper| {
                    let run = program.run_within(&text, self.patience(input, self.mode()))?;
                    let printed = run.answer().map(|it| format!("prints {}", excerpt(&it.line())));
                    let did = printed.unwrap_or_else(|| describe(&run, program.limits()));
                    Ok(format!("{} {did}", path.display()))
                };
                let did = self.references().iter().map(did).collect::<Result<Vec<_>>>()?;
                format!("the puzzle's references do not agree on this {noun}: {}", list(&did))
            }
            None => "the reference crashes, hangs or prints nothing on this grid".to_owned(),
        })
    }

    /// Says that no generated input has a right answer, with this one as an example.
    pub fn all_refused(&self, example: &Input) -> Error {
        let who = if self.puzzle.is_inferred { "reference" } else { self.refuser() };
        self.why_refused(example).map_or_else(|error| error, |why| {
            if self.puzzle.format().is_verbatim {
                return self.puzzle_error(who, &format!("refused every input. For example, {why}"), example);
            }
            Error::CannotRun(format!(
                "the puzzle's {who} refused every grid. State its rule in the puzzle file, or add a sample, \
                 whose mutants are then tried. For example, {why}\n{}",
                self.puzzle.format().write_input(example)
            ))
        })
    }

    /// `None` if an output is as good as the right one. Otherwise the reason, which is empty where
    /// the two outputs simply differ.
    pub fn objection(&self, input: &Input, right: &Answer, got: &Answer) -> Result<Option<String>> {
        let Some(Programs { checker: Some((checker, convention)), .. }) = &self.programs else {
            return Ok(self
                .puzzle
                .check_output(input, right, got)
                .err()
                .map(Option::unwrap_or_default));
        };
        if got == right {
            return Ok(None);
        }
        match checker::ask(
            &checker.program,
            *convention,
            &self.puzzle.format().write_input(input),
            [right, got],
        )? {
            Decision::Accepts => Ok(None),
            Decision::Refuses(why) if why.trim().is_empty() => Ok(Some(String::new())),
            Decision::Refuses(why) => Ok(Some(format!("The checker says: {}", why.trim()))),
            Decision::Undecided(run) => Err(self.helper_failed(checker, &run, input)),
        }
    }

    /// Checks an answer again before a program is reported as wrong because of it.
    pub fn confirm(&self, input: &Input, expected: &Answer) -> Result<()> {
        let objection = if self.programs.is_some() {
            let mut again =
                (0..3).map(|_| self.ask(input, Mode::Fresh)).collect::<Result<Vec<_>>>()?;
            again.retain(|answer| answer.as_ref() != Some(expected));
            again.pop().map(|other| {
                format!(
                    "it gave {expected}, then {}",
                    other.as_ref().map_or("a refusal", Answer::text)
                )
            })
        } else {
            input.cases().find_map(|case| crate::oracle::doubt(&self.puzzle, case))
        };
        objection.map_or(Ok(()), |why| {
            Err(self.puzzle_error("reference", &format!("cannot be trusted: {why}"), input))
        })
    }

    /// Why the puzzle's validator refuses an input, in its own words, if it does.
    pub fn refusal(&self, input: &Input) -> Result<Option<String>> {
        self.validate(input, false)
    }

    /// Starts a program's resident runner, checking it on two small inputs of this puzzle.
    pub fn warm_up(&self, program: &Program) -> Result<()> {
        let format = self.puzzle.format();
        let drawn =
            (0..20).map(|case| Family::Solvable.sample_within(format, 4, &mut random_for(0, case)));
        let drawn = drawn.filter(|_| !format.is_verbatim).map(Ok).chain(self.draws(0));
        let mut inputs = Vec::new();
        for input in self.samples.iter().cloned().map(Ok).chain(drawn) {
            let input = input?;
            inputs.extend(self.refusal(&input)?.is_none().then(|| format.write_input(&input)));
            if inputs.len() == 2 {
                break;
            }
        }
        if !inputs.is_empty() {
            program.start_resident(&inputs)?;
        }
        Ok(())
    }

    /// A sample shows how the validator accepts. Without one, this looks for an input that shows it,
    /// so that the first refusals are not misread.
    fn learn_exit_codes(&self) -> Result<()> {
        let Some(Programs { validator: Some(validator), exit_codes, .. }) = &self.programs else {
            return Ok(());
        };
        let format = self.puzzle.format();
        let input = |case: u64| {
            let family = Family::ALL[case as usize % Family::ALL.len()];
            let longest = 3 + case as usize / Family::ALL.len();
            format.write_input(&family.sample_within(format, longest, &mut random_for(0, case)))
        };
        validator.program.start_resident(&[input(0), input(1)])?;
        exit_codes.learn(|case| Ok(validator.program.run(&input(case))?.ending))
    }

    fn validate(&self, input: &Input, fresh: bool) -> Result<Option<String>> {
        let Some(Programs { validator: Some(validator), exit_codes, .. }) = &self.programs else {
            return Ok(None);
        };
        let decided = |run: &Run| exit_codes.accepts(&run.ending).is_some();
        let run = self.run_helper(validator, input, fresh, decided)?;
        let refused = exit_codes.accepts(&run.ending) == Some(false);
        if refused && self.provenance(input).is_some() {
            if !run.fresh {
                return self.validate(input, true);
            }
            let what = format!("{} refuses what a generator printed", validator.path.display());
            return Err(with_stderr(
                self.puzzle_error("validator", &what, input).to_string(),
                &run,
            ));
        }
        Ok(refused.then(|| run.stderr_tail.trim().to_owned()))
    }

    fn ask(&self, input: &Input, mode: Mode) -> Result<Option<Answer>> {
        let output = &self.puzzle.output;
        let right = self.ask_unbounded(input, mode)?.filter(|right| output.admits_text(right));
        if let Some((provenance, right)) = self.provenance(input).zip(right.as_ref())
            && let Some(complaint) = self.contradiction(input, provenance.answer, right)?
        {
            return Err(Error::CannotRun(format!("{provenance}: the puzzle's {complaint}")));
        }
        // A function's result is compact, and sorted where any order is right.
        Ok(right.map(|right| if self.programs.is_some() { output.gist_of(&right) } else { right }))
    }

    fn ask_unbounded(&self, input: &Input, mode: Mode) -> Result<Option<Answer>> {
        if self.puzzle.format().call.is_some() && input.case_count() > 1 {
            // One at a time, since the reference may keep state between calls too.

            let lines = input
                .each_alone()
                .map(|call| Ok(self.ask_unbounded(&call, mode)?.map(|a| format!("{a}\n"))));
            return Ok(lines.collect::<Result<Option<String>>>()?.map(|text| Answer::new(&text)));
        }
        let is_verbatim = self.puzzle.format().is_verbatim;
        if is_verbatim && input.last().verbatim().is_none() {
            return Ok(None);
        }
        // A grid always has an answer, where a list of queries may ask for nothing.
        let answer = |run: &Run| {
            let nothing = is_verbatim && run.ending == Ending::Exited(0);
            run.answer().or_else(|| nothing.then(|| Answer::new("")))
        };
        let Some((first, others)) = self.references().split_first() else {
            let right = contain(|| self.puzzle.right_output(input));
            return right
                .map(Some)
                .map_err(|why| self.puzzle_error("reference", &format!("panicked: {why}"), input));
        };
        let fresh = mode == Mode::Fresh;
        if self.validate(input, fresh)?.is_some() {
            return Ok(None);
        }
        if mode != Mode::Guessed && others.is_empty() {
            return Ok(answer(&self.run_helper(first, input, fresh, |run| answer(run).is_some())?));
        }
        let (text, time) = (self.puzzle.format().write_input(input), self.patience(input, mode));
        let ask = |Helper { program, .. }: &Helper| {
            let run =
                if fresh { program.run_fresh(&text) } else { program.run_within(&text, time) };
            Ok::<_, Error>(answer(&run?))
        };
        let Some(right) = ask(first)? else { return Ok(None) };
        for other in others {
            match ask(other)? {
                Some(got) if self.objection(input, &right, &got)?.is_none() => {}
                _ => return Ok(None),
            }
        }
        Ok(Some(right))
    }

    /// How long a reference may take, where that is less than its time limit.
    fn patience(&self, input: &Input, mode: Mode) -> Duration {
        let is_guessed = mode == Mode::Guessed && !self.samples.contains(input);
        if is_guessed { patience(input, self.puzzle.limits) } else { Duration::MAX }
    }

    /// A resident runner may be what spoiled a run, so an unusable one is repeated in a fresh process.
    fn run_helper(
        &self,
        helper: &Helper,
        input: &Input,
        fresh: bool,
        is_usable: impl Fn(&Run) -> bool,
    ) -> Result<Run> {
        let text = self.puzzle.format().write_input(input);
        let run = if fresh { helper.program.run_fresh(&text) } else { helper.program.run(&text) }?;
        if is_usable(&run) {
            return Ok(run);
        }
        if !run.fresh {
            return self.run_helper(helper, input, true, is_usable);
        }
        Err(self.helper_failed(helper, &run, input))
    }

    fn helper_failed(&self, helper: &Helper, run: &Run, input: &Input) -> Error {
        let mut what =
            format!("{} {}", helper.path.display(), describe(run, helper.program.limits()));
        if helper.role == "validator" && !self.puzzle.format().is_verbatim {
            what += " (a validator exits with 0 to accept and 3 to refuse, or with 42 to accept and any other code to refuse)";
        }
        with_stderr(self.puzzle_error(helper.role, &what, input).to_string(), run)
    }

    fn puzzle_error(&self, role: &str, what: &str, input: &Input) -> Error {
        let text = self.puzzle.format().write_input(input);
        let saved = || {
            crate::app::files::findings::keep(
                &crate::app::files::findings::cache(),
                role,
                &text,
                None,
            )
        };
        let from = self.provenance(input).map(|it| format!(" from {it}")).unwrap_or_default();
        let input = match (text.len() > 2_000).then(saved) {
            Some(Ok(path)) => {
                format!(" {}{from}, saved as {}", input.extent().phrase(), path.display())
            }
            _ => format!(" this input{from}:\n{}", text.trim_end()),
        };
        Error::CannotRun(format!("the puzzle's {role} {what}, on{input}"))
    }
}
