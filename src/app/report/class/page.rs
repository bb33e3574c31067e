//! Writes the results of several programs as one page: the table, and then those that fail, grouped
//! by mistake, and the passes that are qualified.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};

use super::row::Row;
use crate::app::report::html::document;
use crate::report::text::safe;
use crate::support::words::{count, number};

pub(crate) fn page(puzzle: &str, rows: &[Row]) -> String {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (id, row) in (1..).zip(rows).filter(|(_, row)| has_details(row)) {
        let name = row.mistake.as_ref().map_or(row.verdict_name(), |mistake| mistake.name);
        groups.entry(name).or_default().push((id, row));
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, members)| {
        let first = members[0].1;
        (first.has_passed(), first.mistake.is_none(), Reverse(members.len()))
    });
    let passed = rows.iter().filter(|row| row.has_passed()).count();
    let body = html! {
        p { (number(passed)) " of " (count(rows.len(), "program")) " passed. A score is the share of a fixed set of tests that a program passes; the hunt tries many more inputs." }
        (table(rows))
        @for (name, members) in &groups {
            section.group {
                h2 { (name) " " small { (count(members.len(), "program")) } }
                @if let Some(mistake) = &members[0].1.mistake { p { (mistake.summary) } }
                @else if members[0].1.counterexample.is_some() { p { "No known mistake was matched, so these may have different causes." } }
                @for (id, row) in members { (details(*id, row)) }
            }
        }
    };
    document(&format!("Results for {puzzle}"), &body)
}

fn has_details(row: &Row) -> bool {
    row.counterexample.is_some() || !row.remarks.is_empty()
}

fn table(rows: &[Row]) -> Markup {
    html! {
        div.scroller tabindex="0" role="region" aria-label="The programs" { table.class {
            thead { tr {
                @for heading in ["program", "verdict", "score", "fails on", "diagnosis"] { th scope="col" { (heading) } }
            } }
            tbody { @for (id, row) in (1..).zip(rows) { tr {
                th scope="row" {
                    @if has_details(row) { a href={ "#program-" (id) } { (safe(&row.path)) } } @else { (safe(&row.path)) }
                }
                td.wrong[row.verdict.is_none() || row.counterexample.is_some()] { (row.verdict_name()) }
                td.number { (row.percent()) }
                td { (row.size()) }
                td { (row.summary()) }
            } } }
        } }
    }
}

fn details(id: usize, row: &Row) -> Markup {
    html! {
        section.case id={ "program-" (id) } {
            h3 { (safe(&row.path)) }
            @if let Some(found) = &row.counterexample {
                @if let Some(drawing) = &found.drawing { (drawing) }
                @for remark in &row.remarks { p { (safe(remark)) } }
                @if let Some(stderr) = &found.stderr {
                    details { summary { "The end of its standard error" } pre { (stderr) } }
                }
                @if let Some(edit) = &row.edit { pre { (edit) } }
                @if let Some(saved) = &row.saved { p.aside { "Saved as " (safe(saved)) } }
            } @else if row.verdict.is_some() {
                @for remark in &row.remarks { p { (safe(remark)) } }
            } @else {
                pre { @for line in row.remarks.iter().flat_map(|remark| remark.lines()) { (safe(line)) "\n" } }
            }
        }
    }
}
