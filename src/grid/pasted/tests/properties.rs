//! Random grids under random disguises.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::summary;
use crate::grid::fixtures::{
    digits, free_digits, keys_and_doors, letters, punctuation, spaced, with_parameter,
};
use crate::grid::{Format, Grid, Pasted, Size};

fn formats() -> Vec<Format> {
    vec![letters(), digits(), with_parameter(), spaced(), keys_and_doors()]
}

/// Small grids, since those are the ones that look like numbers, marks and words.
fn grids(format: Format) -> impl Strategy<Value = Grid> {
    let picks = prop::collection::vec(any::<Index>(), 80);
    (1..=5_usize, 1..=5_usize, picks).prop_filter_map("invalid", move |(rows, cols, picks)| {
        let size = format.fit(Size::new(rows, cols));
        let mut picks = picks.into_iter();
        let mut pick = |count: usize| picks.next().unwrap().index(count);
        let mut common = [format.floor, format.wall].repeat(8);
        let unlimited = format.markers.iter().filter(|marker| *marker.count.end() == usize::MAX);
        common.extend(unlimited.map(|marker| marker.cell));
        let mut cells: Vec<u8> = (0..size.cells()).map(|_| common[pick(common.len())]).collect();
        let mut free: Vec<usize> = (0..size.cells()).collect();
        for marker in &format.markers {
            for _ in 0..*marker.count.start() {
                cells[free.swap_remove(pick(free.len()))] = marker.cell;
            }
        }
        format.pinned(size)?.into_iter().for_each(|(index, cell)| cells[index] = cell);
        let values = format.parameters.iter().map(|p| p.range.start() + pick(10) as i64);
        Some(Grid::new(size, cells, values.collect())).filter(|grid| format.allows(grid))
    })
}

#[derive(Clone, Debug)]
struct Disguise {
    header: bool,
    lower_case: bool,
    /// Before the first cell, between cells and after the last.
    cells: [&'static str; 3],
    between_rows: &'static str,
    title: &'static str,
    /// Before the number of a claim.
    label: &'static str,
    between_cases: &'static str,
    prefix: &'static str,
    block: [&'static str; 2],
    line_end: &'static str,
    encoding: usize,
}

fn disguises() -> impl Strategy<Value = Disguise> {
    let layout = (
        any::<bool>(),
        any::<bool>(),
        select(vec![
            ["", "", ""],
            ["", "", ""],
            ["", " ", ""],
            ["", "\t", "\t"],
            ["", ", ", ""],
            ["", ";", ";;"],
            ["| ", " | ", " |"],
            ["\"", "\",\"", "\""],
        ]),
        select(vec!["\n", "\n", "\n", "\n\n", "/", " / "]),
        select(vec!["", "", "Case 2:\n", "예제 입력 1\n", "Input\n\n", "It goes wrong on this:\n"]),
        select(vec![
            "\n",
            "\n\n",
            "\n답: ",
            "\nans ",
            " => ",
            "\nOutput:\n",
            "\ngot 11, expected ",
        ]),
        select(vec!["\n\n", "\n-----\n", "\n\n===\n\n"]),
    );
    let wrapping = (
        select(vec!["", "", "  ", "\u{3000}", "// ", "//", "# ", "> ", "-- ", " * "]),
        select(vec![
            ["", ""],
            ["", "\n"],
            ["```\n", "\n```"],
            ["/*\n", "\n*/"],
            ["\"\"\"\n", "\n\"\"\""],
        ]),
        select(vec!["\n", "\r\n", "\r"]),
        0..4_usize,
    );
    (layout, wrapping).prop_map(|(layout, (prefix, block, line_end, encoding))| {
        let (header, lower_case, cells, between_rows, title, label, between_cases) = layout;
        Disguise {
            header,
            lower_case,
            cells,
            between_rows,
            title,
            label,
            between_cases,
            prefix,
            block,
            line_end,
            encoding,
        }
    })
}

impl Disguise {
    fn has_header(&self, format: &Format) -> bool {
        self.header || !format.parameters.is_empty()
    }

    fn case(&self, format: &Format, rows: &[Vec<u8>], case: &Pasted) -> String {
        let judge = format.write(&case.grid);
        let header =
            judge.lines().take(if self.has_header(format) { format.header.len() } else { 0 });
        let [before, between, after] = self.cells;
        let lower = self.lower_case && format.alphabet().all(|cell| !cell.is_ascii_lowercase());
        let row = |row: &Vec<u8>| {
            let cells: Vec<_> = row.iter().map(|&cell| char::from(cell).to_string()).collect();
            let row = format!("{before}{}{after}", cells.join(between));
            if lower { row.to_lowercase() } else { row }
        };
        let lines: Vec<_> = header.map(str::to_owned).chain(rows.iter().map(row)).collect();
        let claim = case.claim.map(|claim| format!("{}{claim}", self.label)).unwrap_or_default();
        format!("{}{}{claim}", self.title, lines.join(self.between_rows))
    }

    fn wrap(&self, cases: &[String]) -> Vec<u8> {
        let body = cases.join(self.between_cases);
        let lines: Vec<_> = body.lines().map(|line| format!("{}{line}", self.prefix)).collect();
        let [open, close] = self.block;
        let text = format!("{open}{}{close}", lines.join("\n")).replace('\n', self.line_end);
        match self.encoding {
            0 => text.into_bytes(),
            1 => format!("\u{FEFF}{text}").into_bytes(),
            2 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => encoding_rs::EUC_KR.encode(&text).0.into_owned(),
        }
    }

    /// Whether the text has one of the forms that can have a second reading.
    fn may_be_ambiguous(&self, format: &Format, cases: &[Pasted]) -> bool {
        let spelled =
            |claim: i64| claim.to_string().bytes().all(|d| format.alphabet().any(|c| c == d));
        let bare = self.label.trim().is_empty();
        let bare_row = bare && cases.iter().filter_map(|case| case.claim).any(spelled);
        let number_row = |case: &Pasted| {
            rows_of(&case.grid).iter().any(|row| matches!(row[..], [b'1'] | [b'1', b'0' | b'1']))
        };
        let blank_lines = self.between_rows == "\n\n" || self.between_cases == "\n\n";
        let may_part = blank_lines && (format.markers.is_empty() || cases.len() > 1);
        let like_comment = |case: &Pasted| {
            let spaced = matches!(self.cells[1], " " | "\t" | " | ") || case.grid.cols() == 1;
            let walled = case.grid.cells().chunks(case.grid.cols()).any(|row| row[0] == b'#');
            spaced && (walled || self.prefix == "# ") || walled && self.label == " => "
        };
        let doubtful = may_part || cases.iter().any(|case| number_row(case) || like_comment(case));
        bare_row || !self.has_header(format) && doubtful
    }
}

fn rows_of(grid: &Grid) -> Vec<Vec<u8>> {
    grid.cells().chunks(grid.cols()).map(<[u8]>::to_vec).collect()
}

fn cases() -> impl Strategy<Value = (Format, Vec<Pasted>)> {
    select(formats()).prop_flat_map(|format| {
        let claim = prop::option::of(select(vec![-1, 1, 4, 10, 11, 12, 37]));
        let case = (grids(format.clone()), claim);
        let case = case.prop_map(|(grid, claim)| Pasted { grid, claim, line: 0 });
        (Just(format), prop::collection::vec(case, 1..=3))
    })
}

/// Pieces of all that the reader knows, to be thrown together.
fn scraps() -> impl Strategy<Value = Vec<u8>> {
    let known = "0|1|10|11|2 2|1 1|-1|S|C|.|#|a|\n|\n|\n| | |\r|,|;|/|//|/*|*/|```|---|*|>|\"|[|]|\\n|:|=|=>|x|\
                 ans |Output|Case|답|예제 출력 1|…|\u{200B}|\u{1B}|\u{202E}|99999999999999999999";
    let known = select(known.split('|').chain(["|"]).collect::<Vec<_>>());
    prop_oneof![
        9 => prop::collection::vec(known, 0..24).prop_map(|scraps| scraps.concat().into_bytes()),
        1 => prop::collection::vec(any::<u8>(), 0..40),
    ]
}

proptest! {
    #![proptest_config(Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_disguise_never_changes_the_grids((format, cases) in cases(), disguise in disguises()) {
        let texts = cases.iter().map(|case| disguise.case(&format, &rows_of(&case.grid), case));
        let bytes = disguise.wrap(&texts.collect::<Vec<_>>());
        let text = super::super::decode::decode(&bytes);
        match format.read(&bytes) {
            Ok(found) => prop_assert_eq!(summary(&found), summary(&cases), "{:?}", text),
            Err(error) => {
                let ambiguous = disguise.may_be_ambiguous(&format, &cases);
                prop_assert!(ambiguous && error.cause.contains("could"), "{text:?}: {error}");
            }
        }
    }

    #[test]
    fn a_damaged_row_under_a_header_is_refused(
        (format, cases) in cases(),
        disguise in disguises(),
        (row, col, damage) in (any::<Index>(), any::<Index>(), 0..5),
        stranger in select(b"xO?_".to_vec()),
    ) {
        let disguise = Disguise { header: true, ..disguise };
        // A bare `10` after a grid that lacks a row is that row, for all anyone can tell.
        let case = Pasted { claim: cases[0].claim.filter(|&claim| claim > 11), ..cases[0].clone() };
        let mut rows = rows_of(&case.grid);
        let (row, col) = (row.index(rows.len()), col.index(case.grid.cols()));
        match damage {
            0 => drop(rows.remove(row)),
            1 => rows.insert(row, rows[row].clone()),
            2 => drop(rows[row].remove(col)),
            3 => rows[row].insert(col, format.floor),
            _ => rows[row][col] = stranger,
        }
        let bytes = disguise.wrap(&[disguise.case(&format, &rows, &case)]);
        let text = super::super::decode::decode(&bytes);
        if let Ok(found) = format.read(&bytes) {
            // Only a last row that reads as a number can pass, and then as a claim on the same grid.
            let last = String::from_utf8_lossy(&rows[rows.len() - 1]).parse().ok();
            prop_assert!(damage == 1 && last.is_some(), "{text:?}: {}", summary(&found));
            prop_assert_eq!(summary(&found), summary(&[Pasted { claim: last, ..case }]), "{:?}", text);
        }
    }

    #[test]
    fn any_bytes_give_valid_grids_or_a_tidy_error(bytes in scraps()) {
        for format in formats().into_iter().chain([free_digits(), punctuation()]) {
            match format.read(&bytes) {
                Ok(cases) => {
                    prop_assert!(!cases.is_empty());
                    prop_assert!(cases.iter().all(|case| format.allows(&case.grid)));
                }
                Err(error) => {
                    prop_assert!(error.line + error.column <= bytes.len() + 2, "{error}");
                    prop_assert!(error.cause.len() < 200 && !error.cause.contains(char::is_control));
                }
            }
        }
    }
}
