//! Grids from a fuzzer's bytes, and back.
//!
//! The layout: rows and columns (two bytes each), each parameter (eight), the row and column of
//! each required marker (two each), then a byte a cell. Missing bytes count as zero, which is floor.
//! Every number maps monotonically, and a cell keeps its byte when the grid grows, so that a small
//! change in bytes is a small change in the grid.

use std::ops::RangeInclusive;

use arbitrary::Unstructured;

use crate::grid::{Format, Grid, Position, Size};

const WORD: u64 = 1 << 16;
/// Where in a word each band of sides ends, and the last step above the least side that it covers.
const BANDS: [(u64, u64); 3] = [(WORD / 8 * 7, 6), (WORD / 32 * 31, 20), (WORD, u64::MAX)];
/// Cell bytes from here up are optional markers, where the format has any.
const FIRST_MARKER_BYTE: u8 = 160;
const WALL_BYTE: u8 = 3;

impl Format {
    /// A valid grid from any bytes, for use in an [`arbitrary::Arbitrary`] implementation.
    ///
    /// Small sizes are the commonest, and every size with sides up to 2,000 can occur.
    pub fn arbitrary(&self, bytes: &mut Unstructured<'_>) -> Grid {
        let size = Size::new(side(word(bytes), &self.rows), side(word(bytes), &self.cols));
        let size = self.fit(size);
        let parameters = self.parameters.iter().map(|parameter| {
            let span = u128::from(parameter.range.end().abs_diff(*parameter.range.start())) + 1;
            let step = (u128::from(u64::from_be_bytes(take(bytes))) * span) >> 64;
            parameter.range.start().wrapping_add(step as i64)
        });
        let mut grid = Grid::new(size, vec![self.floor; size.cells()], parameters.collect());
        let mut along = |side: usize| (word(bytes) * side as u64 / WORD) as usize;
        let wishes: Vec<_> =
            self.required().map(|cell| (cell, (along(size.rows), along(size.cols)))).collect();
        let optional = self.optional();
        for position in shells(size).take(bytes.len()) {
            let [byte] = take(bytes);
            if let Some(kind) = byte.checked_sub(FIRST_MARKER_BYTE).filter(|_| !optional.is_empty())
            {
                grid.set(position, optional[usize::from(kind) % optional.len()]);
            } else if byte % 4 == WALL_BYTE {
                grid.set(position, self.wall);
            }
        }
        for &(_, position) in &wishes {
            grid.set(position, self.floor);
        }
        self.settle(&mut grid, &wishes);
        grid
    }

    /// The grid that a fuzzer's input or artifact stands for.
    pub(crate) fn decode(&self, bytes: &[u8]) -> Grid {
        self.arbitrary(&mut Unstructured::new(bytes))
    }

    /// Bytes that [`decode`](Self::decode) to this grid.
    pub(crate) fn encode(&self, grid: &Grid) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut push_word = |word: u64| bytes.extend((word as u16).to_be_bytes());
        for (length, range) in [(grid.rows(), &self.rows), (grid.cols(), &self.cols)] {
            // The least word that gives the side, bit by bit.
            let below =
                |word, bit| if side(word | bit, range) < length { word | bit } else { word };
            let last_below = (0..16).rev().map(|bit| 1 << bit).fold(0, below);
            push_word(last_below + u64::from(side(last_below, range) < length));
        }
        for (value, parameter) in grid.parameters().iter().zip(&self.parameters) {
            let above = |value: i64| u128::from(value.abs_diff(*parameter.range.start()));
            let scaled = (above(*value) << 64).div_ceil(above(*parameter.range.end()) + 1);
            for shift in [48, 32, 16, 0] {
                push_word(scaled as u64 >> shift);
            }
        }
        let mut rest = grid.clone();
        for cell in self.required() {
            let (row, col) = rest.positions(cell).next().unwrap_or_default();
            rest.set((row, col), self.floor);
            for (at, side) in [(row, grid.rows()), (col, grid.cols())] {
                push_word((at as u64 * WORD).div_ceil(side as u64));
            }
        }
        let (optional, header) = (self.optional(), bytes.len());
        bytes.extend(shells(grid.size()).map(|(row, col)| {
            let cell = rest.at(row, col);
            let marker = optional.iter().position(|&other| other == cell);
            let plain = if cell == self.wall { WALL_BYTE } else { 0 };
            marker.map_or(plain, |kind| FIRST_MARKER_BYTE + kind as u8)
        }));
        while bytes.len() > header && bytes.last() == Some(&0) {
            bytes.pop();
        }
        bytes
    }

    /// Each marker as many times as it must occur.
    pub(super) fn required(&self) -> impl Iterator<Item = u8> + '_ {
        self.markers.iter().flat_map(|m| std::iter::repeat_n(m.cell, *m.count.start()))
    }

    /// The markers whose count can vary.
    pub(crate) fn optional(&self) -> Vec<u8> {
        self.markers.iter().filter(|m| m.count.start() < m.count.end()).map(|m| m.cell).collect()
    }
}

fn take<const N: usize>(bytes: &mut Unstructured<'_>) -> [u8; N] {
    let mut taken = [0; N];
    // Pads with zeros, and cannot fail.
    let _ = bytes.fill_buffer(&mut taken);
    taken
}

fn word(bytes: &mut Unstructured<'_>) -> u64 {
    u16::from_be_bytes(take(bytes)).into()
}

fn side(word: u64, range: &RangeInclusive<usize>) -> usize {
    let most = (range.end() - range.start()) as u64;
    let (mut first_word, mut first_step) = (0, 0);
    for (end, last_step) in BANDS {
        let last_step = last_step.min(most);
        if word < end || last_step == most {
            let end = if last_step == most { WORD } else { end };
            let step = (word - first_word) * (last_step - first_step + 1) / (end - first_word);
            return range.start() + (first_step + step) as usize;
        }
        (first_word, first_step) = (end, last_step + 1);
    }
    *range.end()
}

/// The cells in growing squares from the top left.
fn shells(size: Size) -> impl Iterator<Item = Position> {
    (0..size.rows.max(size.cols)).flat_map(move |shell| {
        let height = if shell < size.cols { shell.min(size.rows) } else { 0 };
        let width = if shell < size.rows { (shell + 1).min(size.cols) } else { 0 };
        (0..height).map(move |row| (row, shell)).chain((0..width).map(move |col| (shell, col)))
    })
}
