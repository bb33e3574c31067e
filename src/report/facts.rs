//! The words and tables that the terminal and the pages share.

use crate::explain::words::{excerpt, number};
use crate::explain::{Arrival, Inspection, Lesson};
use crate::puzzle::{Outcome, Solver};

/// How a row of a table is coloured. Its words always say the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Right,
    Wrong,
}

pub(super) const ARRIVALS_CAPTION: &str =
    "Ways to reach a first C (row,column), and the moves left to the other:";
pub(super) const ARRIVAL_HEADINGS: [&str; 6] = ["C at", "heading", "moves", "left", "total", ""];

pub(super) fn arrival_row(arrival: &Arrival) -> (Tone, [String; 6]) {
    let (tone, remark) = match arrival {
        Arrival { kept: true, .. } => (Tone::Wrong, "kept"),
        Arrival { best: true, .. } => (Tone::Right, "best"),
        _ => (Tone::Plain, ""),
    };
    let (row, col) = arrival.target;
    let cells = [
        format!("({},{})", row + 1, col + 1),
        arrival.heading.to_string(),
        number(arrival.moves),
        arrival.left.map_or("-".to_owned(), number),
        arrival.total().map_or("-".to_owned(), number),
        remark.to_owned(),
    ];
    (tone, cells)
}

pub(super) const ANSWER_HEADINGS: [&str; 3] = ["solver", "answer", ""];

pub(super) fn answer_row(
    inspection: &Inspection<'_>,
    solver: &Solver,
    outcome: &Outcome,
) -> (Tone, [String; 3]) {
    let wrong = inspection.is_wrong(outcome);
    let remark = match (outcome, solver.is_exact(), wrong) {
        (Outcome::Declined, ..) => "grid too large".to_owned(),
        (Outcome::Panicked(_), ..) => excerpt(&outcome.to_string()),
        (_, true, true) => "exact, yet wrong".to_owned(),
        (_, true, false) => "exact".to_owned(),
        (_, false, true) => "wrong".to_owned(),
        (_, false, false) => "right here".to_owned(),
    };
    let tone = if wrong { Tone::Wrong } else { Tone::Plain };
    (tone, [solver.name().to_owned(), answer_cell(outcome), remark])
}

pub(super) fn answer_cell(outcome: &Outcome) -> String {
    if let Outcome::Answer(answer) = outcome { answer.to_string() } else { "-".to_owned() }
}

/// Labels, and what follows each.
pub(super) fn lesson_lines(lesson: &Lesson) -> Vec<(String, &'static str)> {
    let kind = if lesson.repair.is_some() { "Pitfall" } else { "Mistake" };
    let mut lines = vec![(format!("{kind} {}:", lesson.name), lesson.mistake)];
    lines.extend(lesson.repair.map(|repair| ("Enough for this grid:".to_owned(), repair)));
    lines.push(("Fix:".to_owned(), lesson.fix));
    lines
}

/// What the certificate shows, if it holds. One that fails is part of the explanation.
pub(super) fn certificate(inspection: &Inspection<'_>) -> Option<&'static str> {
    inspection.certificate.as_ref()?.as_ref().ok()?;
    Some(if inspection.walk.is_some() {
        "The certificate holds: a checker replayed a walk of this length, and confirmed a bound that no walk undercuts."
    } else {
        "The certificate holds: a checker confirmed that no move leads out of the reached states, and that none of them is the goal."
    })
}
