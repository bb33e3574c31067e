//! The tables of `list` and `corpus list`.

use super::text::{Style, Table, safe};
use crate::corpus::Case;
use crate::generate::Family;
use crate::puzzles::{Puzzle, Solver};
use crate::words::{count, excerpt};

pub(crate) fn puzzles(style: &Style) -> String {
    let mut sections = Vec::new();
    for (entry, puzzle) in Puzzle::entries() {
        let mut table = Table::new(&["solver", "kind", "what it does"]);
        for solver in puzzle.solvers() {
            let (kind, remark) = match (solver.mistake(), solver.cell_limits()) {
                (Some(mistake), _) => ("flawed", format!(" Fix: {}", mistake.fix)),
                (None, Some((cells, _))) => {
                    ("exact", format!(" Declines grids over {cells} cells."))
                }
                (None, None) => ("exact", String::new()),
            };
            table.row([solver.name(), kind, &format!("{}{remark}", solver.summary())]);
            for pitfall in solver.pitfalls() {
                table.row([&format!("  {}", pitfall.name), "pitfall", pitfall.summary]);
            }
        }
        let derived: Vec<_> = puzzle.derived().iter().map(Solver::name).collect();
        let derived =
            format!("Further mistakes that follow from its rules: {}.", derived.join(", "));
        let title = format!("{} (or {})", style.bold(puzzle.name()), entry.alias);
        sections.push(format!(
            "{title}\n{}\n\n{}\n{}\n",
            style.wrap(entry.summary, 0),
            table.render(style),
            style.wrap(&derived, 0)
        ));
    }
    let mut table = Table::new(&["family", "its grids"]);
    for family in Family::ALL {
        table.row([family.name(), family.summary()]);
    }
    sections.push(format!("{}\n\n{}", style.bold("Grid families"), table.render(style)));
    sections.join("\n")
}

/// A row for each case and a lettered column for each flawed solver and pitfall.
pub(crate) fn corpus(puzzle: &Puzzle, cases: &[Case], style: &Style) -> String {
    let faults: Vec<_> = ('A'..).zip(puzzle.faults().map(|fault| fault.name())).collect();
    let letters: String = faults.iter().map(|&(letter, _)| letter).collect();
    let mut table = Table::new(&["case", "size", "answer", &letters]);
    for case in cases {
        let mark = |&(letter, name): &(char, &str)| {
            if case.exposes.iter().any(|e| e == name) { letter } else { '.' }
        };
        let marks = faults.iter().map(mark).collect();
        table.row([
            safe(&case.name),
            case.size().to_string(),
            safe(&excerpt(case.answer.text())),
            marks,
        ]);
    }
    let mut legend = Table::new(&["", "exposes", "cases"]);
    for (letter, name) in &faults {
        let exposing = cases.iter().filter(|case| case.exposes.iter().any(|e| e == name)).count();
        legend.row([letter.to_string(), (*name).to_owned(), exposing.to_string()]);
    }
    let legend =
        if faults.is_empty() { String::new() } else { format!("\n{}", legend.render(style)) };
    format!(
        "{}: {}\n\n{}{legend}",
        style.bold(puzzle.name()),
        count(cases.len(), "case"),
        table.render(style)
    )
}
