//! Finds the numbers that give cells: points beside the grid, and the points and rectangles of lists.

use super::reading::{Case, Counting, Part, Reading, only, whole_number};
use crate::input::Field;

/// What the words of a record are.
pub(super) struct Record {
    /// For each word, its name if it is a coordinate.
    pub words: Vec<Option<String>>,
    pub is_rectangle: bool,
    /// Whether a rectangle is given by the grid lines round it.
    pub has_lines: bool,
}

impl<'a> Reading<'a> {
    /// This reading in each way of counting, the more usual first. A board gets its size too.
    pub(super) fn with_coordinates(&self) -> Vec<Self> {
        let origins = if self.is_call && self.grid().is_some() { [0, 1] } else { [1, 0] };
        let ways = [false, true]
            .map(|is_col_first| origins.map(|origin| Counting { origin, is_col_first }));
        let mut all = Vec::new();
        for sized in self.with_sizes() {
            for counting in ways.into_iter().flatten() {
                let mut reading = Self { counting, ..sized.clone() };
                reading.find_points();
                // A function's point has its row first.
                let is_writable =
                    !(self.is_call && counting.is_col_first && reading.points().count() > 0);
                all.extend((reading.coordinates() > 0 && is_writable).then_some(reading));
            }
        }
        all.extend(self.grid().map(|_| self.clone()));
        all
    }

    /// A board with its sides the other way round is the same board with its coordinates so.
    fn with_sizes(&self) -> Vec<Self> {
        if self.grid().is_some() {
            return vec![self.clone(); usize::from(self.place_of(&Field::Layers).is_none())];
        }
        let free: Vec<_> = (0..self.fields.len()).filter(|&at| self.fields[at].is_none()).collect();
        let sized = |fields: &[Field]| {
            let mut board = self.clone();
            for (&place, field) in free.get(..fields.len())?.iter().zip(fields) {
                board.fields[place] = Some(field.clone());
            }
            Some(board)
        };
        [sized(&[Field::Rows, Field::Cols]), sized(&[Field::Side])].into_iter().flatten().collect()
    }

    /// The row and the column, from 0, that two numbers give. `slack` allows the far grid lines.
    fn cell(&self, case: &Case<'_>, pair: [i64; 2], slack: i64) -> Option<(usize, usize)> {
        let (Counting { origin, is_col_first }, (rows, cols)) = (self.counting, self.size(case));
        let index = |value: i64, side: i64| {
            usize::try_from(value.checked_sub(origin)?)
                .ok()
                .filter(|&at| (at as i64 - slack) < side)
        };
        Some((
            index(pair[usize::from(is_col_first)], rows)?,
            index(pair[usize::from(!is_col_first)], cols)?,
        ))
    }

    /// Marks the pairs of numbers on one line that lie inside the grid in every case.
    fn find_points(&mut self) {
        for line in self.places().collect::<Vec<_>>() {
            for at in line.start..line.end.saturating_sub(1) {
                let is_inside =
                    |case| self.cell(case, [case.numbers[at], case.numbers[at + 1]], 0).is_some();
                if self.fields[at..at + 2] == [None, None] && self.cases().all(is_inside) {
                    let index = self.points().count();
                    let name = ["start", "goal"]
                        .get(index)
                        .map_or(format!("point{}", index + 1), |&it| it.into());
                    let mut pair = Field::of_point(&name);
                    pair.rotate_left(self.counting.is_col_first.into());
                    self.fields.splice(at..at + 2, pair.into_iter().map(Some));
                }
            }
        }
    }

    /// The name of each point, and the place of its first number.
    pub(super) fn points(&self) -> impl Iterator<Item = (&str, usize)> {
        self.fields.iter().enumerate().filter_map(|(place, field)| match field {
            Some(Field::PointRow(name)) => {
                Some((name.as_str(), place - usize::from(self.counting.is_col_first)))
            }
            _ => None,
        })
    }

    /// The cells of the points of a case.
    pub(super) fn point_cells(&self, case: &Case<'_>) -> Vec<(usize, usize)> {
        let cell =
            |(_, at): (_, usize)| self.cell(case, [case.numbers[at], case.numbers[at + 1]], 0);
        self.points().filter_map(cell).collect()
    }

    /// The cell on which every point stands.
    pub(super) fn under_points(&self) -> Option<&'a str> {
        let grid = self.grid()?;
        let under = |case: &Case<'a>| -> Vec<_> {
            self.point_cells(case)
                .into_iter()
                .map(|(row, col)| case.tables[grid][row][col])
                .collect()
        };
        only(self.cases().flat_map(under))
    }

    /// How many of a case's numbers and of its records' words are coordinates.
    pub(super) fn coordinates(&self) -> usize {
        let records = (0..self.parts.len()).filter_map(|part| self.record(part));
        2 * self.points().count()
            + records.map(|it| it.words.iter().flatten().count()).sum::<usize>()
    }

    /// The list whose records are the walls of a board.
    pub(super) fn drawing_list(&self) -> Option<usize> {
        let draws = |record: Record| {
            record.words.iter().all(Option::is_some)
                && (record.is_rectangle || record.words.len() == 2)
        };
        (0..self.parts.len())
            .find(|&part| self.grid().is_none() && self.record(part).is_some_and(draws))
    }

    /// `None` unless the part is a list.
    pub(super) fn record(&self, part: usize) -> Option<Record> {
        let Part::List(width) = self.parts[part] else { return None };
        let records =
            || self.cases().flat_map(|case| case.tables[part].iter().map(move |it| (case, it)));
        let cells = |at: usize, slack: i64| -> Option<Vec<_>> {
            let pair = |words: &[&str]| {
                Some([whole_number(words.get(at)?)?, whole_number(words.get(at + 1)?)?])
            };
            let cells = records().map(|(case, words)| self.cell(case, pair(words)?, slack));
            cells
                .collect::<Option<Vec<_>>>()
                .filter(|all| !all.is_empty() && self.place_of(&Field::Layers).is_none())
        };
        let is_ordered = |slack: i64| {
            let corners =
                cells(0, 0).zip(cells(2, slack)).filter(|(first, _)| first.len() > 1 || slack > 0);
            let spans = |(a, b): (&(usize, usize), &(usize, usize))| {
                a.0 + slack as usize <= b.0 && a.1 + slack as usize <= b.1
            };
            corners.is_some_and(|(first, second)| first.iter().zip(&second).all(spans))
        };
        let has_lines = self.counting.origin == 0 && self.grid().is_none() && is_ordered(1);
        let (is_rectangle, mut words) = (has_lines || is_ordered(0), vec![None; width]);
        let mut pairs: Vec<(usize, [String; 2])> = Vec::new();
        if is_rectangle {
            pairs.extend([
                (0, ["top", "left"].map(String::from)),
                (2, ["bottom", "right"].map(String::from)),
            ]);
        } else if let Some(first) = (0..width.min(2)).find(|&at| cells(at, 0).is_some()) {
            // Further small numbers are more often a direction or a speed than a second point.
            let has_second = width == 4 && first == 0 && cells(2, 0).is_some();
            let stems: &[_] = if has_second { &["a.", "b."] } else { &[""] };
            pairs.extend(
                (first..)
                    .step_by(2)
                    .zip(stems.iter().map(|it| [format!("{it}row"), format!("{it}col")])),
            );
        }
        for (at, mut names) in pairs {
            names.rotate_left(self.counting.is_col_first.into());
            words.splice(at..at + 2, names.map(Some));
        }
        Some(Record { words, is_rectangle, has_lines })
    }
}
