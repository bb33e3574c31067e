//! Writes the results of several programs as CSV that Excel opens correctly.

use super::row::Row;
use crate::report::text::safe;

const HEADINGS: [&str; 10] = [
    "path",
    "verdict",
    "score",
    "diagnosis",
    "counterexample",
    "expected",
    "got",
    "saved",
    "remarks",
    "edit",
];
/// Excel's own limit is 32,767.
const LONGEST_CELL: usize = 30_000;
/// In East Asian locales a spreadsheet takes the full-width forms too.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub(crate) fn spreadsheet(rows: &[Row]) -> String {
    // Without the byte order mark, Excel reads the file in the system's legacy encoding.
    // Without quotes, a locale that splits at semicolons starts a new cell inside a field.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let record = |row: &Row| {
        let found = row.counterexample.as_ref();
        [
            safe(&row.path).as_str(),
            row.verdict_name(),
            &row.score.map(|share| format!("{share:.2}")).unwrap_or_default(),
            &row.diagnosis(),
            found.map_or("", |found| &found.input),
            found.map_or("", |found| &found.expected),
            found.map_or("", |found| &found.got),
            row.saved.as_deref().unwrap_or_default(),
            &row.remarks.join(" "),
            row.edit.as_deref().unwrap_or_default(),
        ]
        .map(cell)
    };
    for record in [HEADINGS.map(cell)].into_iter().chain(rows.iter().map(record)) {
        writer.write_record(record).expect("it writes to memory");
    }
    String::from_utf8(writer.into_inner().expect("it writes to memory")).expect("it wrote text")
}

/// Text that no spreadsheet takes for a formula.
fn cell(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(safe).collect();
    let text: String = lines.join("\n").chars().take(LONGEST_CELL).collect();
    let is_formula = text.trim_start().starts_with(FORMULA_SIGNS) && text.parse::<i64>().is_err();
    if is_formula { format!("'{text}") } else { text }
}
