//! Differential testing and fuzzing for grid shortest-path puzzles.

mod grid;
mod interrupt;
mod puzzle;

pub use grid::{Field, Format, FormatBuilder, FormatError, Grid, InvalidGrid, Position, ReadError};
