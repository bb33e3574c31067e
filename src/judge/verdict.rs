//! What a run of a program amounts to, in a word and in a sentence.

use crate::program::{Ending, Program, Run};
use crate::puzzle::Limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Passed,
    WrongAnswer,
    Crash,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// It failed, and then passed, on the same input. Never for time alone.
    Flaky,
}

impl Verdict {
    pub fn of(run: &Run, expected: &str) -> Self {
        match run.ending {
            Ending::Exited(0) if same_tokens(&run.stdout, expected) => Self::Passed,
            Ending::Exited(0) => Self::WrongAnswer,
            Ending::Exited(_) | Ending::Signal(_) | Ending::Sanitizer(_) => Self::Crash,
            Ending::TimeLimit => Self::TimeLimit,
            Ending::MemoryLimit => Self::MemoryLimit,
            Ending::OutputLimit => Self::OutputLimit,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::Flaky => "flaky",
        }
    }
}

/// Whether two outputs are the same words, whatever the spacing.
pub(crate) fn same_tokens(one: &str, other: &str) -> bool {
    one.split_ascii_whitespace().eq(other.split_ascii_whitespace())
}

/// How a run ended, to follow the program's name.
pub(crate) fn describe(run: &Run, limits: Limits) -> String {
    match &run.ending {
        Ending::Exited(0) if run.stdout.trim().is_empty() => "printed nothing".to_owned(),
        Ending::Exited(code) => format!("exited with code {code}"),
        Ending::Signal(signal) => format!("was killed by {signal}"),
        Ending::Sanitizer(summary) => format!("was stopped by the sanitizer: {summary}"),
        Ending::TimeLimit => {
            let limit = limits.time.as_secs_f64();
            format!("ran past the time limit of {limit} s: {}", how_long(run, limit))
        }
        Ending::MemoryLimit => {
            format!("used more than the memory limit of {} MB", limits.memory_mb)
        }
        Ending::OutputLimit => "printed far more than any answer".to_owned(),
    }
}

fn how_long(run: &Run, limit: f64) -> String {
    let time = run.time().as_secs_f64();
    match (run.finished, run.overtime) {
        (true, _) => format!("it took {time:.2} s, {:.2} times the limit", time / limit),
        (false, Some(_)) => format!("it never ended, and was stopped after {time:.1} s"),
        (false, None) => {
            format!(
                "it never ended, and was stopped while waiting, with {time:.2} s of CPU time used"
            )
        }
    }
}

/// The habits that fail a program whose search may well be right.
pub(crate) fn hints(program: &Program, run: &Run, expected: &str) -> Vec<String> {
    let mut hints = Vec::new();
    if let Some(file) = program.input_file() {
        hints.push(format!("It opens {file}, but the judge gives the input on standard input."));
    }
    let got: Vec<_> = run.stdout.split_ascii_whitespace().collect();
    let right: Vec<_> = expected.split_ascii_whitespace().collect();
    let advice = "The judge reads all of standard output: print debug lines to standard error.";
    match run.ending {
        Ending::Exited(code) if code != 0 && got == right => hints.push(format!(
            "It prints the right answer, then exits with code {code}. The judge takes any exit \
             code but 0 for a runtime error."
        )),
        Ending::Exited(0) if got == right => {}
        Ending::Exited(0) if got.ends_with(&right) => {
            hints.push(format!("It prints the right answer, but other output before it. {advice}"));
        }
        Ending::Exited(0) if got.starts_with(&right) => {
            hints.push(format!("It prints the right answer, but other output after it. {advice}"));
        }
        _ => {}
    }
    hints
}
