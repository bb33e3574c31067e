//! The tables of `list` and `corpus list`.

use super::text::{Style, Table, safe};
use crate::corpus::Case;
use crate::explain::words::{count, excerpt};
use crate::generate::Family;
use crate::puzzle::Puzzle;

pub(crate) fn puzzles(puzzles: &[Puzzle], style: &Style) -> String {
    let mut sections = Vec::new();
    for (puzzle, theory) in puzzles.iter().filter_map(|p| Some((p, p.theory.as_ref()?))) {
        let mut table = Table::new(&["solver", "kind", "what it does"]);
        for solver in puzzle.solvers() {
            let (kind, remark) = match (solver.flaw(), solver.cell_limits()) {
                (Some(flaw), _) => ("flawed", format!(" Fix: {}", flaw.fix)),
                (None, Some((cells, _))) => {
                    ("exact", format!(" Declines grids over {cells} cells."))
                }
                (None, None) => ("exact", String::new()),
            };
            table.row([solver.name(), kind, &format!("{}{remark}", solver.summary())]);
            for pitfall in puzzle.pitfalls(solver) {
                table.row([&format!("  {}", pitfall.name), "pitfall", pitfall.mistake]);
            }
        }
        let title = format!("{} (or {})", style.bold(puzzle.name()), theory.alias);
        sections.push(format!(
            "{title}\n{}\n\n{}",
            style.wrap(theory.summary, 0),
            table.render(style)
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
        table.row([safe(&case.name), case.size().to_string(), safe(&excerpt(&case.answer)), marks]);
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
