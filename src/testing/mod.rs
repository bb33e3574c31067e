//! Entry points for test harnesses: `#[test]` functions, fuzz targets and benchmarks.

#[expect(clippy::missing_panics_doc, reason = "not part of the documented API")]
pub mod bench;
mod check;
#[expect(missing_docs, clippy::missing_errors_doc, reason = "not part of the documented API")]
pub mod fuzz;

pub use check::{Check, Counterexample, check};
