//! Differential testing and fuzzing for grid shortest-path puzzles.

mod explain;
mod generate;
mod grid;
mod interrupt;
mod oracle;
#[cfg(feature = "cli")]
mod program;
mod puzzle;
mod report;
mod shrink;

pub use grid::{
    Field, Format, FormatBuilder, FormatError, Grid, InvalidGrid, Pasted, Position, ReadError,
};
pub use puzzle::{IMPOSSIBLE, Puzzle, Solver, UnknownName};
