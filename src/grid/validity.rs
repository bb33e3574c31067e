//! Whether a grid is one that its format allows.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{Format, Grid, Position};

/// Why a grid is not an input of its puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct InvalidGrid {
    /// The cell at fault, where there is one.
    pub(crate) at: Option<Position>,
    cause: String,
}

fn invalid(at: Option<Position>, cause: String) -> Result<(), InvalidGrid> {
    Err(InvalidGrid { at, cause })
}

/// The complaint about a header number outside its range, if it is.
pub(super) fn out_of_range<T: PartialOrd + Display>(
    name: &str,
    value: &T,
    range: &RangeInclusive<T>,
) -> Option<String> {
    let (least, most) = (range.start(), range.end());
    (!range.contains(value)).then(|| format!("{name} is {value}, but must be {least} to {most}"))
}

impl Format {
    /// Checks the size, the parameters, the cells, the pinned cells and the markers' counts.
    ///
    /// # Errors
    /// The first rule that the grid breaks.
    pub fn validate(&self, grid: &Grid) -> Result<(), InvalidGrid> {
        self.validate_header(grid)?;
        let mut counts = [0_usize; 256];
        for &cell in grid.cells() {
            counts[usize::from(cell)] += 1;
        }
        let known: usize = self.alphabet().map(|cell| counts[usize::from(cell)]).sum();
        if known < grid.cells().len() {
            let unknown = |&cell: &u8| self.alphabet().all(|other| other != cell);
            let index = grid.cells().iter().position(unknown).unwrap_or_default();
            let cause = self.unknown_cell(char::from(grid.cells()[index]));
            return invalid(Some(grid.position(index)), cause);
        }
        self.validate_pins(grid)?;
        for marker in &self.markers {
            let found = counts[usize::from(marker.cell)];
            let (least, most) = (*marker.count.start(), *marker.count.end());
            let wanted = match found {
                _ if marker.count.contains(&found) => continue,
                _ if least == most => format!("exactly {least}"),
                _ if found < least => format!("at least {least}"),
                _ => format!("at most {most}"),
            };
            let cell = char::from(marker.cell);
            let cause = format!("the grid has {found} `{cell}`, but must have {wanted}");
            return invalid(grid.positions(marker.cell).nth(most), cause);
        }
        Ok(())
    }

    pub(crate) fn allows(&self, grid: &Grid) -> bool {
        self.validate(grid).is_ok()
    }

    pub(super) fn unknown_cell(&self, found: char) -> String {
        let cells: Vec<_> = self.alphabet().map(|cell| format!("`{}`", char::from(cell))).collect();
        format!("{found:?} is not a cell; the cells are {}", cells.join(" "))
    }

    fn validate_header(&self, grid: &Grid) -> Result<(), InvalidGrid> {
        let (found, wanted) = (grid.parameters().len(), self.parameters.len());
        if found != wanted {
            return invalid(None, format!("the grid has {found} parameters, not {wanted}"));
        }
        let mut parameters = self.parameters.iter().zip(grid.parameters());
        out_of_range("the number of rows", &grid.rows(), &self.rows)
            .or_else(|| out_of_range("the number of columns", &grid.cols(), &self.cols))
            .or_else(|| parameters.find_map(|(p, value)| out_of_range(&p.name, value, &p.range)))
            .map_or(Ok(()), |cause| invalid(None, cause))
    }

    fn validate_pins(&self, grid: &Grid) -> Result<(), InvalidGrid> {
        for pin in &self.pins {
            let Some(index) = pin.index(grid.size()) else {
                return invalid(None, format!("a {} grid lacks a pinned cell", grid.size()));
            };
            if grid.cells()[index] != pin.cell {
                let (row, col) = grid.position(index);
                let (wanted, found) = (char::from(pin.cell), char::from(grid.cells()[index]));
                let place = format!("row {}, column {}", row + 1, col + 1);
                let cause = format!("the cell at {place} must be `{wanted}`, not `{found}`");
                return invalid(Some((row, col)), cause);
            }
        }
        Ok(())
    }
}
