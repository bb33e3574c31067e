//! Saves counterexamples under names that never replace anything else.

use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::names::to_file_name;
use crate::staging;

/// Where a program's counterexamples go when the user named no folder.
pub(crate) const OUT: &str = "gridiff-out";

/// Where a grid too large to print goes when the user named no folder.
pub(crate) fn cache() -> PathBuf {
    crate::cache::directory().unwrap_or_else(|| PathBuf::from(OUT)).join("findings")
}

/// Writes `LABEL.in` and `LABEL.ans`, or `LABEL-2` and so on where those hold something else. Gives
/// the path of the input.
pub(crate) fn keep(
    folder: &Path,
    label: &str,
    input: &str,
    answer: Option<&str>,
) -> Result<PathBuf> {
    let label = to_file_name(label);
    let _lock = staging::Lock::to_write(folder)?;
    let mut number = 1;
    loop {
        let stem = if number == 1 { label.clone() } else { format!("{label}-{number}") };
        let mut files = vec![(folder.join(format!("{stem}.in")), input.to_owned())];
        files.extend(
            answer.map(|answer| (folder.join(format!("{stem}.ans")), format!("{answer}\n"))),
        );
        if staging::first_clash(&files).is_none() {
            staging::write_all(&files)?;
            return Ok(files.swap_remove(0).0);
        }
        number += 1;
    }
}
