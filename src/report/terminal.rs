//! An inspection as text.

use super::text::{Style, Table, safe};
use crate::explain::Inspection;

pub(crate) fn finding(inspection: &Inspection<'_>, style: &Style) -> String {
    let text =
        format!("The answer is {}. {}", inspection.expected, inspection.explanation.join(" "));
    format!("{}\n{}\n", inspection.grid.to_string().replace('/', "\n"), style.wrap(&safe(&text), 0))
}

pub(crate) fn inspection(inspection: &Inspection<'_>, style: &Style) -> String {
    let mut table = Table::new(&["solver", "answer"]);
    for (solver, outcome) in &inspection.answers {
        table.row([solver.name().to_owned(), safe(&outcome.to_string())]);
    }
    finding(inspection, style) + &table.render(style)
}
