//! Entry points for test harnesses: `#[test]` functions, fuzz targets and benchmarks.

pub mod bench;
mod check;
pub mod fuzz;

pub use check::{Check, Counterexample, check};
