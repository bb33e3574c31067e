//! Tells a counterexample on one screen, to somebody who wants to know what to change.

use super::inspection::Inspection;
use super::text::{Style, safe};
use super::{diagnosis, facts, failure, terminal};
use crate::campaign::diagnosis::Diagnosis;
use crate::campaign::investigate::Failure;
use crate::campaign::subject::Verdict;
use crate::engine::explain::Trail;
use crate::puzzle::Puzzle;

/// A screen of 40 lines, less the verdict above and the edit and the saved file below.
const LINES: usize = 31;
/// A long input has pushed the rest off the screen anyway, and a picture of this height still helps.
const LEAST_PICTURE: usize = 12;

/// The input, the two answers, the cause, one picture and the fix.
pub(crate) fn report<R>(
    inspection: &Inspection<'_>,
    found: &Failure<'_, R>,
    stderr: Option<String>,
    style: &Style,
) -> String {
    let paragraphs = |texts: Vec<String>| -> String {
        texts.iter().map(|text| style.wrap_anywhere(&safe(text)) + "\n").collect()
    };
    let (trial, puzzle) = (&found.trial, inspection.puzzle);
    // What such a program prints under the sanitizers is not its answer.
    let answers = (trial.verdict != Verdict::UndefinedBehaviour)
        .then(|| inspection.headline_about("your program"));
    // A traceback shows the line itself.
    let is_traced = found
        .remarks
        .line
        .as_ref()
        .zip(stderr.as_ref())
        .is_some_and(|(line, trace)| trace.contains(&line.1));
    let mut ending = failure::ending(found).into_iter().take(if is_traced { 1 } else { 2 });
    let lead = answers.into_iter().chain(ending.next()).chain(inspection.difference.clone());
    let lead = paragraphs(vec![lead.collect::<Vec<_>>().join(" ")]) + &stderr.unwrap_or_default();
    let mut parts = vec![
        failure::headed_input(puzzle.format(), found, style),
        lead + &paragraphs(ending.chain(causes(puzzle, found)).collect()),
    ];
    // The cause has given the mistake's summary.
    let advice = inspection.advice.iter().flat_map(facts::advice_lines);
    let advice =
        terminal::labelled(advice.filter(|(label, _)| !label.starts_with("Mistake")), style);
    let used: usize = parts.iter().chain([&advice]).map(|part| part.lines().count() + 1).sum();
    // The right walk says nothing of a crash or a slow run.
    let is_drawn = trial.verdict == Verdict::WrongAnswer || found.diagnosis.matched().is_some();
    parts.extend(
        is_drawn
            .then(|| picture(inspection, LINES.saturating_sub(used).max(LEAST_PICTURE), style))
            .flatten(),
    );
    parts.extend(Some(advice).filter(|advice| !advice.is_empty()));
    parts.join("\n")
}

/// Paragraphs on why it fails, the first in the words of "your program" where a mistake is named.
pub(crate) fn causes<R>(puzzle: &Puzzle, found: &Failure<'_, R>) -> Vec<String> {
    let mut causes = failure::causes(puzzle, found);
    causes.retain(|cause| cause != diagnosis::UNMATCHED);
    if let Some(like) = found.diagnosis.matched() {
        let sureness =
            if matches!(found.diagnosis, Diagnosis::Exact(_)) { "Most likely" } else { "Perhaps" };
        let place = found.remarks.hints.len();
        causes[place] =
            format!("{sureness}, {} {}", of_your_program(like.solver.summary()), causes[place]);
    }
    causes
}

/// A mistake's summary has no subject, or calls the program "it".
fn of_your_program(summary: &str) -> String {
    let (first, rest) = summary.split_once(' ').unwrap_or((summary, ""));
    let lower = first.to_lowercase();
    match &*lower {
        "its" => format!("your program's {rest}"),
        "it" => format!("your program {rest}"),
        "never" | "also" | "always" | "only" if rest.split(' ').next().is_some_and(is_verb) => {
            format!("your program {lower} {rest}")
        }
        _ if is_verb(&lower) => format!("your program {lower} {rest}"),
        _ => format!("this is your program's mistake. {summary}"),
    }
}

fn is_verb(word: &str) -> bool {
    word.ends_with('s')
}

/// The fullest picture that has at most so many lines.
fn picture(inspection: &Inspection<'_>, lines: usize, style: &Style) -> Option<String> {
    // The framed cell belongs to an explanation that is not shown.
    let only = |trails: Vec<Trail>, strips| Inspection {
        trails,
        strips,
        focus: None,
        ..inspection.clone()
    };
    let retitled = |trail: &Trail| {
        let outcome = trail.title.split_once(": ").filter(|_| trail.wrong);
        let title = outcome
            .map_or(trail.title.clone(), |(_, outcome)| format!("with that mistake: {outcome}"));
        Trail { title, ..trail.clone() }
    };
    let mut trails: Vec<_> = inspection.trails.iter().take(2).map(retitled).collect();
    // A bare board would only repeat the input.
    trails.retain(|trail| !trail.title.is_empty());
    let strips = &inspection.strips;
    let outputs = strips.last().filter(|_| inspection.difference.is_some());
    let mut choices: Vec<_> =
        outputs.map(|strip| only(Vec::new(), vec![strip.clone()])).into_iter().collect();
    choices.extend((1..=trails.len()).rev().map(|kept| only(trails[..kept].to_vec(), Vec::new())));
    choices.extend((1..=strips.len()).rev().map(|kept| only(Vec::new(), strips[..kept].to_vec())));
    let mut pictures = choices.iter().map(|choice| terminal::pictures(choice, style).join("\n"));
    let picture = pictures.find(|picture| picture.lines().count() <= lines)?;
    let cases = inspection.input.case_count();
    Some(if cases > 1 { format!("The last of the {cases} cases:\n{picture}") } else { picture })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_summary_becomes_a_sentence_about_the_users_program() {
        for (summary, sentence) in [
            ("Never moves left.", "your program never moves left."),
            ("Keeps one cost.", "your program keeps one cost."),
            ("Its fire does not spread.", "your program's fire does not spread."),
            (
                "Only the first cell spreads.",
                "this is your program's mistake. Only the first cell spreads.",
            ),
        ] {
            assert_eq!(of_your_program(summary), sentence);
        }
    }
}
