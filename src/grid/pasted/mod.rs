//! The tolerant reader: grids as people save and paste them.
//!
//! One rule keeps it from misreading: **a line that could hold a row or a size is never skipped.**
//! It is read, or it is an error. Whatever the reader passes over goes through `skipped`.
//!
//! A `paste` is folded to plain `text`. Each `line` loses its comment marks (`margin`), and is then
//! `rows` of `cells` or `prose`; its `context` tells what a number is. The `reader` gathers rows
//! into a `draft`, with or without a `header`, and `claims` gives each grid its answer.

mod cells;
mod claims;
mod context;
mod draft;
mod header;
mod line;
mod margin;
mod paste;
mod prose;
mod reader;
mod rows;
mod skipped;
#[cfg(test)]
mod tests;
mod text;

pub use claims::Pasted;
pub(crate) use paste::{Paste, read_bounded};
