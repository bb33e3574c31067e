//! Writes a puzzle file from a puzzle's samples, asking its reference and its user where they leave
//! a doubt.
//!
//! `samples` finds the files. `lines` and `arguments` give each `reading` that fits them, and
//! `plausibility` ranks those. `settle` puts the likeliest to the reference, `questions` puts what is
//! left to the user, and `text` writes it down.

mod arguments;
mod cells;
mod coordinates;
mod copies;
mod cursor;
mod folder;
pub(crate) mod generated;
mod lines;
mod pairing;
mod plausibility;
mod questions;
mod reading;
mod reference;
mod samples;
mod settle;
mod shape;
mod statement;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use folder::{Request, infer};
pub(crate) use statement::Limit;
