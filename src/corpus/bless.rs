//! Rewrites the stored grids in a built-in puzzle's folder, when a test is asked to.

use std::path::{Path, PathBuf};

use crate::puzzle::Puzzle;

pub(super) fn path(puzzle: &Puzzle, file: &str) -> PathBuf {
    let catalogue = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/catalogue");
    catalogue.join(puzzle.name().replace('-', "_")).join(file)
}

/// The file's new text, if `GRIDIFF_BLESS` is 1 or names the puzzle.
pub(super) fn blessed<T: serde::Serialize>(
    puzzle: &Puzzle,
    file: &str,
    search: impl FnOnce() -> Vec<T>,
) -> Option<String> {
    let bless = std::env::var("GRIDIFF_BLESS").ok()?;
    bless.split(' ').find(|&name| name == "1" || name == puzzle.name())?;
    let line = |line| serde_json::to_string(line).unwrap() + "\n";
    let text: String = search().iter().map(line).collect();
    std::fs::write(path(puzzle, file), &text).unwrap();
    Some(text)
}
