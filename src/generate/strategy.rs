//! Grids for proptest.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};

use crate::grid::{Format, Grid, Size};

impl Format {
    /// A proptest strategy for valid grids with sides up to `longest_side` (or the least that the
    /// format allows).
    ///
    /// It draws a full canvas and keeps some of its rows and columns, so proptest can shrink by
    /// dropping any of them, clearing walls and moving markers, each without disturbing the rest.
    pub fn strategy(&self, longest_side: usize) -> impl Strategy<Value = Grid> + use<> {
        let canvas = self.fit(Size::new(longest_side, longest_side));
        let lines = |side: usize, least| subsequence((0..side).collect::<Vec<_>>(), least..=side);
        let (floor, wall, optional) = (self.floor, self.wall, self.optional());
        // Ordered so that a cell shrinks to floor.
        let cell = (0..10, any::<Index>()).prop_map(move |(roll, kind)| match roll {
            6 | 7 if !optional.is_empty() => *kind.get(&optional),
            8.. => wall,
            _ => floor,
        });
        let ranges: Vec<_> = self.parameters.iter().map(|p| p.range.clone()).collect();
        let parts = (
            lines(canvas.rows, *self.rows.start()),
            lines(canvas.cols, *self.cols.start()),
            vec((0..canvas.rows, 0..canvas.cols), self.required().count()),
            ranges,
            vec(cell, canvas.cells()),
        );
        let format = self.clone();
        parts.prop_map(move |(mut rows, mut cols, spots, parameters, cells)| {
            let mut full = Grid::new(canvas, cells, parameters);
            format.settle(&mut full, &format.required().zip(spots).collect::<Vec<_>>());
            loop {
                if let Some(grid) = format.keep(&full, &rows, &cols) {
                    return grid;
                }
                restore_one(&mut rows, canvas.rows);
                restore_one(&mut cols, canvas.cols);
            }
        })
    }
}

/// Puts back the first line that was left out, for a grid too small for its markers.
fn restore_one(lines: &mut Vec<usize>, side: usize) {
    if let Some(line) = (0..side).find(|&line| lines.get(line) != Some(&line)) {
        lines.insert(line, line);
    }
}
