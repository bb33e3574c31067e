//! Reads samples as a function's arguments: JSON values, bare or as a problem's page shows them.

use std::borrow::Cow;
use std::slice;

use super::reading::{Case, Counting, Misfit, Part, Reading, Rows, Table, characters, only};
use super::samples::Sample;
use crate::input::literal::{self, Value};
use crate::input::{Field, RowStyle};

const INTEGERS: Part = Part::Grid(Rows::Call(RowStyle::Integers));
/// A point, a rectangle, or either with a few fields.
const WIDEST_RECORD: usize = 6;

/// Whether a text holds an array of rows.
pub(super) fn is_call(text: &str) -> bool {
    let packed: String = text.split_whitespace().collect();
    (packed.contains("[[") && packed.contains("]]")) || packed.contains("[\"")
}

/// Each table of integers may be a grid, or a list of records.
pub(super) fn readings(samples: &[Sample]) -> Result<Vec<Reading<'_>>, Misfit> {
    let (mut shape, mut inputs, mut texts) = (None, Vec::new(), Vec::new());
    for (sample, Sample { text, .. }) in samples.iter().enumerate() {
        let call = read(text).map_err(|(line, cause)| Misfit { sample, line, cause })?;
        if *shape.get_or_insert_with(|| call.parts.clone()) != call.parts {
            let cause = "expected the same kinds of argument as in the first sample".to_owned();
            return Err(Misfit { sample, line: 1, cause });
        }
        inputs.push(vec![call.case]);
        texts.push(call.text);
    }
    let (parts, fields) = (shape.unwrap_or_default(), vec![None; inputs[0][0].numbers.len()]);
    let counting = Counting::default();
    let mut all =
        vec![Reading { parts, is_call: true, framing: None, fields, inputs, texts, counting }];
    for part in
        (0..all[0].parts.len()).filter(|&part| all[0].parts[part] == INTEGERS).collect::<Vec<_>>()
    {
        let width = only(all[0].tables(part).flatten().map(Vec::len));
        for mut other in all.clone().into_iter().take(8) {
            if let Some(width) = width.filter(|&width| width <= WIDEST_RECORD) {
                other.parts[part] = Part::List(width);
                all.push(other);
            }
        }
    }
    all.retain(has_grids_of_one_size);
    all.iter_mut().filter(|reading| reading.grid().is_some()).for_each(find_sides);
    Ok(all)
}

fn has_grids_of_one_size(reading: &Reading<'_>) -> bool {
    reading.cases().all(|case| {
        let grids =
            case.tables.iter().zip(&reading.parts).filter(|it| matches!(it.1, Part::Grid(_)));
        let size = |(rows, _): (&Table<'_>, _)| Some((rows.len(), rows.first()?.len()));
        reading.grid().is_none() || only(grids.map(size)).flatten().is_some()
    })
}

/// Some judges pass the size beside the grid.
fn find_sides(reading: &mut Reading<'_>) {
    let alone: Vec<_> = reading.places().filter(|it| it.len() == 1).map(|it| it.start).collect();
    for field in [Field::Rows, Field::Cols] {
        let side =
            |case| if field == Field::Rows { reading.size(case).0 } else { reading.size(case).1 };
        let gives = |&&place: &&usize| {
            reading.fields[place].is_none()
                && reading.cases().all(|case| case.numbers[place] == side(case))
        };
        if let Some(&place) = alone.iter().find(gives) {
            reading.fields[place] = Some(field);
        }
    }
    let is_square = reading.is_always_square();
    if let (Some(place), None, true) =
        (reading.place_of(&Field::Rows), reading.place_of(&Field::Cols), is_square)
    {
        reading.fields[place] = Some(Field::Side);
    }
}

#[derive(Default)]
struct Call<'a> {
    parts: Vec<Part>,
    case: Case<'a>,
    text: String,
}

fn read(text: &str) -> Result<Call<'_>, (usize, String)> {
    let line =
        |at: &str| text[..at.as_ptr().addr() - text.as_ptr().addr()].matches('\n').count() + 1;
    let (mut call, input) = (Call::default(), text.split("Output").next().unwrap_or_default());
    let mut rest =
        input.split_once("Input").map_or(input, |(_, rest)| rest.trim_start_matches(':'));
    while !literal::skip_separators(rest).is_empty() {
        rest = literal::split_name(rest).map_or(rest, |(_, rest)| rest);
        let value = literal::read(&mut rest, usize::MAX, &mut || None)
            .map_err(|error| (line(error.at), error.cause))?;
        let words = if value.items.len() == 2 { &value.items[..] } else { slice::from_ref(&value) };
        let numbers: Option<Vec<i64>> = words.iter().map(|it| it.text.parse().ok()).collect();
        let (part, table) = match (&numbers, string(&value)) {
            (Some(numbers), _) => (Part::Numbers(numbers.len()), Table::new()),
            (_, Some(text)) => (Part::Text, vec![characters(text)]),
            _ => rows(&value).ok_or_else(|| {
                let cause =
                    "expected a number, a point, a string, or a table with rows of one length";
                (line(value.text), cause.to_owned())
            })?,
        };
        call.parts.push(part);
        call.case.tables.push(table);
        call.case.numbers.extend(numbers.into_iter().flatten());
        call.text.extend([json(&value), "\n".to_owned()]);
    }
    Ok(call)
}

/// The value as a judge writes it.
fn json(value: &Value) -> String {
    match value.string() {
        Some(text) => serde_json::json!(text).to_string(),
        None if value.is_list() => {
            format!("[{}]", value.items.iter().map(json).collect::<Vec<_>>().join(","))
        }
        None => value.text.to_owned(),
    }
}

fn string<'a>(value: &Value<'a>) -> Option<&'a str> {
    if let Cow::Borrowed(text) = value.string()? { Some(text) } else { None }
}

fn rows<'a>(value: &Value<'a>) -> Option<(Part, Table<'a>)> {
    let Some(first) = value.items.first() else {
        return value.is_list().then_some((INTEGERS, Table::new()));
    };
    let style = match first.items.first() {
        None => RowStyle::Strings,
        Some(cell) if cell.string().is_some() => RowStyle::Characters,
        Some(_) => RowStyle::Integers,
    };
    let row = |row: &Value<'a>| match style {
        RowStyle::Strings => string(row).map(characters),
        RowStyle::Characters => row.items.iter().map(string).collect(),
        RowStyle::Integers => Some(row.items.iter().map(|cell| cell.text).collect()),
    };
    let rows: Table<'a> = value.items.iter().map(row).collect::<Option<_>>()?;
    only(rows.iter().map(Vec::len)).filter(|&cols| cols > 0)?;
    Some((Part::Grid(Rows::Call(style)), rows))
}
