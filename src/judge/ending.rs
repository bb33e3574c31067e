//! How a run of a program ended, in a sentence.

use crate::program::{Ending, Program, Run};
use crate::puzzles::{Answer, Limits};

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
    match (run.finished, time >= limit) {
        (true, _) => format!("it took {time:.2} s, {:.2} times the limit", time / limit),
        (false, true) => format!("it never ended, and was stopped after {time:.1} s"),
        (false, false) => {
            format!(
                "it never ended, and was stopped while waiting, with {time:.2} s of CPU time used"
            )
        }
    }
}

/// The habits that fail a program whose search may well be right.
pub(crate) fn hints(program: &Program, run: &Run, expected: &Answer) -> Vec<String> {
    let mut hints = Vec::new();
    if let Some(file) = program.input_file() {
        hints.push(format!("It opens {file}, but the judge gives the input on standard input."));
    }
    let got: Vec<_> = run.stdout.split_ascii_whitespace().collect();
    let right: Vec<_> = expected.words().collect();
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
