//! Writes an inspection as terminal text.

mod frames;
mod layout;
mod panel;

use super::facts;
use super::text::{Style, Table, safe};
use crate::engine::explain::Tone;
use crate::report::inspection::Inspection;

/// The grid, the walks and the explanation. It ends in a newline.
pub(crate) fn finding(inspection: &Inspection<'_>, style: &Style) -> String {
    let paragraph = |text: &str| style.wrap(&safe(text), 0) + "\n";
    let title = style.bold(&safe(&format!("{}:", inspection.title())));
    let headline = style.wrap_anywhere(&format!("{title} {}", safe(&inspection.headline()))) + "\n";
    let mut sections = vec![headline];
    sections.extend(pictures(inspection, style));
    sections.push(inspection.explanation.iter().map(|text| paragraph(text)).collect());
    if let Some(facts) = &inspection.table {
        sections.push(
            paragraph(facts.caption) + &table(facts.headings, facts.rows.iter().cloned(), style),
        );
    }
    sections.push(labelled(inspection.advice.iter().flat_map(facts::advice_lines), style));
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

/// The board with its trails, and then each strip.
pub(super) fn pictures(inspection: &Inspection<'_>, style: &Style) -> Vec<String> {
    let board = (!inspection.trails.is_empty()).then(|| layout::picture(inspection, style));
    board
        .into_iter()
        .chain(inspection.strips.iter().map(|strip| frames::strip(strip, style)))
        .collect()
}

pub(super) fn labelled(
    lines: impl Iterator<Item = (String, &'static str)>,
    style: &Style,
) -> String {
    lines
        .map(|(label, text)| style.wrap(&format!("{} {text}", style.bold(&label)), 0) + "\n")
        .collect()
}

/// The [`finding`], then every solver's answer and the certificate.
pub(crate) fn inspection(inspection: &Inspection<'_>, style: &Style) -> String {
    let mut sections = vec![finding(inspection, style)];
    if !inspection.answers.is_empty() {
        let rows = inspection.answers.iter();
        let rows = rows.map(|(solver, outcome)| facts::answer_row(inspection, solver, outcome));
        sections.push(table(&facts::ANSWER_HEADINGS, rows, style));
    }
    sections.extend(facts::certificate(inspection).map(|text| style.wrap(text, 0) + "\n"));
    sections.join("\n")
}

fn table(
    headings: &[&str],
    rows: impl Iterator<Item = (Tone, Vec<String>)>,
    style: &Style,
) -> String {
    let mut table = Table::new(headings).breaking_rows();
    for (tone, cells) in rows {
        table.row(cells.into_iter().map(|cell| match tone {
            Tone::Plain => safe(&cell),
            Tone::Right => style.good(&safe(&cell)),
            Tone::Wrong => style.bad(&safe(&cell)),
        }));
    }
    table.render(style)
}
