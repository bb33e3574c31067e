//! The size of a grid, or of an input that has none.

use std::fmt;

use crate::support::words::count;

/// How far from a taken cell a free one is sought ring by ring, before all cells are compared.
const NEAR: usize = 48;

/// A number of rows and of columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    pub const fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// What is left inside the outermost cells.
    pub const fn inner(self) -> Self {
        Self::new(self.rows.saturating_sub(2), self.cols.saturating_sub(2))
    }

    /// The index of the cell nearest to `centre` that `fits`; of several, the first.
    pub fn nearest(
        self,
        (row, col): (usize, usize),
        fits: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let ring = |radius: usize| {
            (row.saturating_sub(radius)..self.rows.min(row + radius + 1)).flat_map(move |other| {
                let reach = radius - row.abs_diff(other);
                let cols = [col.wrapping_sub(reach), col + reach].into_iter();
                cols.filter(move |&col| col < self.cols).map(move |col| other * self.cols + col)
            })
        };
        let distance =
            |index: &usize| row.abs_diff(index / self.cols) + col.abs_diff(index % self.cols);
        let mut near = (0..NEAR.min(self.rows + self.cols)).flat_map(ring);
        near.find(|&index| fits(index))
            .or_else(|| (0..self.cells()).filter(|&index| fits(index)).min_by_key(distance))
    }

    pub const fn is_on_edge(self, index: usize) -> bool {
        let (row, col) = (index / self.cols, index % self.cols);
        row == 0 || col == 0 || row + 1 == self.rows || col + 1 == self.cols
    }

    /// The indices of the outermost cells, each once.
    pub fn edge(self) -> impl Iterator<Item = usize> {
        (0..self.rows).flat_map(move |row| {
            let is_whole = row == 0 || row + 1 == self.rows;
            let step = if is_whole { 1 } else { (self.cols - 1).max(1) };
            (row * self.cols..(row + 1) * self.cols).step_by(step)
        })
    }

    /// The indices of the cells that share a side with this one.
    pub fn neighbours(self, index: usize) -> impl Iterator<Item = usize> {
        let col = index % self.cols;
        let sides = [
            index.checked_sub(self.cols),
            (col > 0).then(|| index - 1),
            (col + 1 < self.cols).then_some(index + 1),
            Some(index + self.cols).filter(|&below| below < self.cells()),
        ];
        sides.into_iter().flatten()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl std::str::FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let sides = text.split_once(['x', 'X', '×']);
        let size =
            sides.and_then(|(rows, cols)| Some(Self::new(rows.parse().ok()?, cols.parse().ok()?)));
        size.ok_or_else(|| "a size is ROWSxCOLUMNS, such as 4x5".to_owned())
    }
}

/// How large an input is.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Extent {
    Grid(Size),
    /// So many of that size.
    Layers(usize, Size),
    /// Of a text that is not understood.
    Tokens(usize),
}

impl Extent {
    pub fn cells(self) -> usize {
        match self {
            Self::Grid(size) => size.cells(),
            Self::Layers(layers, size) => layers * size.cells(),
            Self::Tokens(tokens) => tokens,
        }
    }

    /// `a grid of 4x5`, `an input of 12 tokens`.
    pub fn phrase(self) -> String {
        match self {
            Self::Grid(_) => format!("a grid of {self}"),
            Self::Layers(..) => format!("a box of {self}"),
            Self::Tokens(_) => format!("an input of {self}"),
        }
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grid(size) => size.fmt(f),
            Self::Layers(layers, size) => write!(f, "{layers}x{size}"),
            Self::Tokens(tokens) => f.write_str(&count(tokens, "token")),
        }
    }
}
