//! The input grammar of a puzzle, as data.

use std::ops::RangeInclusive;

use super::Size;

/// Generators hold a few of the largest grids at once, so there is a largest.
const MOST_CELLS: usize = 16_000_000;
const LONGEST_SIDE: usize = 1_000_000;

/// One number of the header.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    /// The number of rows.
    Rows,
    /// The number of columns.
    Cols,
    /// The extra number with this name.
    Parameter(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Parameter {
    pub name: String,
    pub range: RangeInclusive<i64>,
}

/// A cell other than floor and wall, and how many of it a grid holds.
#[derive(Clone, Debug)]
pub(crate) struct Marker {
    pub cell: u8,
    pub count: RangeInclusive<usize>,
}

/// A cell that never varies. Negative coordinates count from the end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pin {
    pub row: isize,
    pub col: isize,
    pub cell: u8,
}

impl Pin {
    /// Its index among the cells, if a grid of this size has the place.
    pub fn index(self, size: Size) -> Option<usize> {
        let along = |at: isize, side: usize| {
            let place = if at < 0 { side.checked_add_signed(at)? } else { at as usize };
            (place < side).then_some(place)
        };
        Some(along(self.row, size.rows)? * size.cols + along(self.col, size.cols)?)
    }
}

/// Which inputs a puzzle has, and how they are written.
///
/// Reading, enumerating, generating and shrinking all work from this alone.
#[derive(Clone, Debug)]
pub struct Format {
    pub(crate) header: Vec<Vec<Field>>,
    pub(crate) rows: RangeInclusive<usize>,
    pub(crate) cols: RangeInclusive<usize>,
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) spaced: bool,
    pub(crate) floor: u8,
    pub(crate) wall: u8,
    pub(crate) markers: Vec<Marker>,
    pub(crate) pins: Vec<Pin>,
}

impl Format {
    /// Starts a format with these two cells, the header `rows cols`, and sides from 1 to 50.
    pub fn builder(floor: u8, wall: u8) -> FormatBuilder {
        FormatBuilder(Self {
            header: vec![vec![Field::Rows, Field::Cols]],
            rows: 1..=50,
            cols: 1..=50,
            parameters: Vec::new(),
            spaced: false,
            floor,
            wall,
            markers: Vec::new(),
            pins: Vec::new(),
        })
    }

    /// Floor, wall, then the markers.
    pub(crate) fn alphabet(&self) -> impl Iterator<Item = u8> + '_ {
        [self.floor, self.wall].into_iter().chain(self.markers.iter().map(|marker| marker.cell))
    }

    #[inline]
    pub(crate) fn is_marker(&self, cell: u8) -> bool {
        cell != self.floor && cell != self.wall
    }

    pub(crate) fn parameter_index(&self, name: &str) -> Option<usize> {
        self.parameters.iter().position(|parameter| parameter.name == name)
    }

    pub(crate) fn largest(&self) -> Size {
        Size::new(*self.rows.end(), *self.cols.end())
    }

    /// The pinned cells' indices and contents, each once; `None` if they don't fit or clash.
    pub(crate) fn pinned(&self, size: Size) -> Option<Vec<(usize, u8)>> {
        let mut pinned = Vec::with_capacity(self.pins.len());
        for pin in &self.pins {
            let index = pin.index(size)?;
            match pinned.iter().find(|&&(other, _)| other == index) {
                None => pinned.push((index, pin.cell)),
                Some(&(_, cell)) if cell == pin.cell => {}
                Some(_) => return None,
            }
        }
        Some(pinned)
    }

    /// Whether any valid grid has this size.
    pub(crate) fn admits(&self, size: Size) -> bool {
        if !self.rows.contains(&size.rows) || !self.cols.contains(&size.cols) {
            return false;
        }
        let Some(pinned) = self.pinned(size) else { return false };
        let mut needed = pinned.len();
        for marker in &self.markers {
            let fixed = pinned.iter().filter(|&&(_, cell)| cell == marker.cell).count();
            if fixed > *marker.count.end() {
                return false;
            }
            needed = needed.saturating_add(marker.count.start().saturating_sub(fixed));
        }
        needed <= size.cells()
    }

    /// The valid size nearest to `wanted`.
    pub(crate) fn fit(&self, wanted: Size) -> Size {
        let largest = self.largest();
        let mut size = Size::new(
            wanted.rows.clamp(*self.rows.start(), largest.rows),
            wanted.cols.clamp(*self.cols.start(), largest.cols),
        );
        // Ends, because `build` made sure that the largest size is valid.
        while !self.admits(size) {
            let shorter = size.rows < size.cols && size.rows < largest.rows;
            if shorter || size.cols == largest.cols {
                size.rows += 1;
            } else {
                size.cols += 1;
            }
        }
        size
    }

    /// The valid sizes of exactly `cells` cells, the squarest first.
    pub(crate) fn sizes_of(&self, cells: usize) -> Vec<Size> {
        let mut sizes: Vec<_> = (1..=cells.min(*self.rows.end()))
            .filter(|&rows| cells.is_multiple_of(rows))
            .map(|rows| Size::new(rows, cells / rows))
            .filter(|&size| self.admits(size))
            .collect();
        sizes.sort_by_key(|size| size.rows.abs_diff(size.cols));
        sizes
    }

    /// The valid sizes of at most `cells` cells, the smallest first.
    pub(crate) fn sizes_up_to(&self, cells: usize) -> impl Iterator<Item = Size> + '_ {
        let fewest = self.rows.start() * self.cols.start();
        (fewest..=cells.min(self.largest().cells())).flat_map(|cells| self.sizes_of(cells))
    }
}

/// Describes a [`Format`] step by step.
#[derive(Clone, Debug)]
#[must_use]
pub struct FormatBuilder(Format);

/// Why a description is no [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct FormatError {
    /// Which part of the description is at fault, so that a puzzle file can name the line.
    pub(crate) part: Part,
    message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Header,
    Rows,
    Cols,
    Parameter(usize),
    /// By its place in [`Format::alphabet`].
    Cell(usize),
    Pin(usize),
}

fn require(holds: bool, part: Part, message: impl Into<String>) -> Result<(), FormatError> {
    if holds { Ok(()) } else { Err(FormatError { part, message: message.into() }) }
}

impl FormatBuilder {
    /// How many rows a grid may have.
    pub fn rows(mut self, rows: RangeInclusive<usize>) -> Self {
        self.0.rows = rows;
        self
    }

    /// How many columns a grid may have.
    pub fn cols(mut self, cols: RangeInclusive<usize>) -> Self {
        self.0.cols = cols;
        self
    }

    /// The header's lines, each a list of numbers.
    pub fn header(mut self, lines: Vec<Vec<Field>>) -> Self {
        self.0.header = lines;
        self
    }

    /// An extra number, which the [`header`](Self::header) must place.
    pub fn parameter(mut self, name: &str, range: RangeInclusive<i64>) -> Self {
        self.0.parameters.push(Parameter { name: name.to_owned(), range });
        self
    }

    /// Whether a space stands between the cells of a row.
    pub fn spaced(mut self, spaced: bool) -> Self {
        self.0.spaced = spaced;
        self
    }

    /// A further kind of cell, and how many of it a grid holds (`usize::MAX` for no limit).
    pub fn marker(mut self, cell: u8, count: RangeInclusive<usize>) -> Self {
        self.0.markers.push(Marker { cell, count });
        self
    }

    /// A cell that never varies. Rows and columns count from 0, or from -1 at the far end.
    pub fn pin(mut self, row: isize, col: isize, cell: u8) -> Self {
        self.0.pins.push(Pin { row, col, cell });
        self
    }

    /// The finished format.
    ///
    /// # Errors
    /// If the description contradicts itself or allows no grid.
    pub fn build(self) -> Result<Format, FormatError> {
        self.check_sides()?;
        self.check_header()?;
        self.check_cells()?;
        let largest = self.0.largest();
        let message = format!("the markers and pinned cells don't fit even a {largest} grid");
        require(self.0.admits(largest), Part::Rows, message)?;
        Ok(self.0)
    }

    fn check_sides(&self) -> Result<(), FormatError> {
        for (side, part) in [(&self.0.rows, Part::Rows), (&self.0.cols, Part::Cols)] {
            let holds = *side.start() > 0 && !side.is_empty() && *side.end() <= LONGEST_SIDE;
            let message = format!("a side's range must lie in 1 to {LONGEST_SIDE}, least first");
            require(holds, part, message)?;
        }
        let cells = self.0.rows.end().saturating_mul(*self.0.cols.end());
        let message = format!("grids of {cells} cells are too large; the most is {MOST_CELLS}");
        require(cells <= MOST_CELLS, Part::Rows, message)
    }

    fn check_header(&self) -> Result<(), FormatError> {
        let Format { header, parameters, .. } = &self.0;
        require(header.iter().all(|line| !line.is_empty()), Part::Header, "an empty header line")?;
        let uses = |field: &Field| header.iter().flatten().filter(|&other| other == field).count();
        let sides_once = uses(&Field::Rows) == 1 && uses(&Field::Cols) == 1;
        require(sides_once, Part::Header, "the header must give rows and cols once each")?;
        for field in header.iter().flatten() {
            if let Field::Parameter(name) = field {
                let message = format!("the header gives `{name}`, which is no declared parameter");
                require(self.0.parameter_index(name).is_some(), Part::Header, message)?;
            }
        }
        for (index, Parameter { name, range }) in parameters.iter().enumerate() {
            let part = Part::Parameter(index);
            let first = self.0.parameter_index(name) == Some(index);
            require(first, part, format!("`{name}` is declared twice"))?;
            require(!range.is_empty(), part, format!("the range of `{name}` is empty"))?;
            let placed = uses(&Field::Parameter(name.clone())) == 1;
            require(placed, part, format!("the header must give `{name}` once"))?;
        }
        Ok(())
    }

    fn check_cells(&self) -> Result<(), FormatError> {
        let alphabet: Vec<u8> = self.0.alphabet().collect();
        for (index, cell) in alphabet.iter().enumerate() {
            let part = Part::Cell(index);
            require(cell.is_ascii_graphic(), part, "a cell must be one visible ASCII character")?;
            let message = format!("the cell `{}` is declared twice", char::from(*cell));
            require(!alphabet[..index].contains(cell), part, message)?;
        }
        for (index, marker) in self.0.markers.iter().enumerate() {
            let message = format!("the count of `{}` is an empty range", char::from(marker.cell));
            require(!marker.count.is_empty(), Part::Cell(index + 2), message)?;
        }
        for (index, pin) in self.0.pins.iter().enumerate() {
            let message = format!("the pinned `{}` is no declared cell", pin.cell.escape_ascii());
            require(alphabet.contains(&pin.cell), Part::Pin(index), message)?;
            let inside = pin.index(self.0.largest()).is_some();
            require(inside, Part::Pin(index), "the pinned cell lies outside the largest grid")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
