//! What `hunt` says of a program, and of several.

use super::text::{Style, Table, safe};
use super::{terminal, verdicts};
use crate::explain::words::{count, number};
use crate::explain::{Inspection, Suspect};
use crate::judge::Verdict;
use crate::search::hunt::Hunt;
use crate::search::subject::{Counterexample, Subject};

const STDERR_LINES: usize = 12;

pub(crate) fn inspection<'a>(subject: &Subject<'a>, found: &Counterexample<'a>) -> Inspection<'a> {
    let like = found.diagnosis.map(|diagnosis| (diagnosis.solver, diagnosis.order));
    let got = match &found.ending {
        None => found.trial.run.stdout.trim().to_owned(),
        Some(_) if found.trial.verdict == Verdict::WrongAnswer => "nothing".to_owned(),
        Some(_) => found.trial.verdict.name().to_owned(),
    };
    let suspect = Suspect::Program { name: short_name(subject), got, like };
    Inspection::with_answer(
        subject.judge.puzzle(),
        found.trial.grid.clone(),
        found.trial.expected.clone(),
        suspect,
    )
}

/// The last part of the path, which is what labels a drawing.
pub(crate) fn short_name(subject: &Subject<'_>) -> String {
    match &subject.source {
        crate::program::Source::File(path) => {
            path.file_name().unwrap_or_default().to_string_lossy().into_owned()
        }
        crate::program::Source::Command(_) => "the command".to_owned(),
    }
}

pub(crate) fn headline(subject: &Subject<'_>, hunt: &Hunt<'_>, style: &Style) -> String {
    let name = style.bold(&safe(&subject.name()));
    let time = format!(
        "{:.1} s, after {:.1} s to build",
        hunt.time.as_secs_f64(),
        subject.build_time.as_secs_f64()
    );
    match hunt.verdict() {
        Verdict::Passed if hunt.interrupted => {
            format!("{name}: interrupted; no failure in {} ({time})\n", count(hunt.runs, "run"))
        }
        Verdict::Passed => {
            format!("{name}: {} {} ({time})\n", style.good("passed"), count(hunt.runs, "run"))
        }
        verdict => {
            format!("{name}: {} on run {} ({time})\n", style.bad(verdict.name()), number(hunt.runs))
        }
    }
}

pub(crate) fn coverage(subject: &Subject<'_>, hunt: &Hunt<'_>, style: &Style) -> String {
    let (coverage, limits) = (&hunt.coverage, subject.program.limits());
    let Some(largest) = coverage.largest else { return String::new() };
    let stages: Vec<_> = coverage
        .stages
        .iter()
        .map(|(stage, runs)| format!("{} {}", stage.name(), number(runs)))
        .collect();
    let mut sentences = vec![format!("Covered: {}; sizes up to {largest}.", stages.join(", "))];
    if coverage.refused > 0 {
        sentences.push(format!("The validator refused {} more.", number(coverage.refused)));
    }
    if coverage.most_memory_kb > 0 {
        sentences.push(format!(
            "At most {:.2} s of {} s, and {} MB of {} MB.",
            coverage.slowest.as_secs_f64(),
            limits.time.as_secs_f64(),
            coverage.most_memory_kb.div_ceil(1024),
            limits.memory_mb
        ));
    }
    sentences
        .push("This is evidence, not proof: a grid that was not tried may still fail.".to_owned());
    format!("{}\n", style.wrap(&sentences.join(" "), 0))
}

pub(crate) fn counterexample(
    subject: &Subject<'_>,
    found: &Counterexample<'_>,
    style: &Style,
) -> String {
    let (puzzle, trial) = (subject.judge.puzzle(), &found.trial);
    let minimality =
        found.minimality.map(|minimality| format!("; {minimality}")).unwrap_or_default();
    let heading = format!("Input ({}{minimality}):", count(trial.grid.cells().len(), "cell"));
    let mut parts = vec![
        format!("{}\n{}", style.wrap(&heading, 0), verdicts::input(puzzle.format(), &trial.grid)),
        terminal::finding(&inspection(subject, found), style),
    ];
    let paragraph = |text: &str| format!("{}\n", style.wrap(&safe(text), 0));
    parts.extend(found.ending.iter().map(|ending| paragraph(&format!("It {ending}."))));
    let lines: Vec<_> = trial.run.stderr_tail.lines().collect();
    if found.ending.is_some() && !lines.is_empty() {
        let last = lines[lines.len().saturating_sub(STDERR_LINES)..].iter();
        let last: Vec<_> =
            last.map(|line| format!("  {}", safe(&line.replace('\t', "    ")))).collect();
        parts.push(format!("The end of its standard error:\n{}\n", last.join("\n")));
    }
    parts.extend(found.hints.iter().map(|hint| paragraph(hint)));
    if trial.verdict == Verdict::Flaky {
        parts.push(paragraph("It failed on this input in one fresh process and passed in another, so the input was not shrunk."));
    } else if found.hints.is_empty() {
        let said = verdicts::diagnosis(puzzle, &trial.grid, found.diagnosis.as_ref());
        parts.extend((!said.is_empty()).then(|| paragraph(&said)));
    }
    parts.join("\n")
}

/// A row of [`table`].
pub(crate) fn row(subject: &Subject<'_>, hunt: &Hunt<'_>, style: &Style) -> Vec<String> {
    let mut row = vec![safe(&subject.name()), style.good("passed"), number(hunt.runs)];
    match &hunt.counterexample {
        None if hunt.interrupted => row[1] = style.dim("interrupted"),
        None => {}
        Some(found) => {
            row[1] = style.bad(found.trial.verdict.name());
            row.push(found.trial.grid.size().to_string());
            row.extend(found.diagnosis.map(|diagnosis| diagnosis.solver.name().to_owned()));
        }
    }
    row
}

pub(crate) fn table(rows: Vec<Vec<String>>, style: &Style) -> String {
    let mut table = Table::new(&["program", "verdict", "runs", "fails on", "diagnosis"]);
    for row in rows {
        table.row(row);
    }
    table.render(style)
}
