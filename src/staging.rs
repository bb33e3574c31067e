//! Writes a set of files so that a failure, such as a full disk, leaves the old ones whole.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};

pub(crate) type Files = Vec<(PathBuf, String)>;

/// The first of these paths that holds something else already.
pub(crate) fn first_clash<'a>(
    files: impl IntoIterator<Item = &'a (PathBuf, String)>,
) -> Option<&'a Path> {
    let mut changed = files.into_iter().filter(|(path, text)| !holds(path, text));
    changed.find(|(path, _)| path.symlink_metadata().is_ok()).map(|(path, _)| path.as_path())
}

fn holds(path: &Path, text: &str) -> bool {
    fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

/// Writes every changed file beside its place, and only then moves them in, in order. Gives how
/// many changed.
pub(crate) fn write_all(files: &[(PathBuf, String)]) -> Result<usize> {
    let mut staged = Vec::new();
    for (path, text) in files.iter().filter(|(path, text)| !holds(path, text)) {
        let stage = || {
            if path.is_dir() {
                return Err(std::io::ErrorKind::IsADirectory.into());
            }
            let folder = path.parent().unwrap_or(Path::new("."));
            fs::create_dir_all(folder)?;
            // Made as any file is, so that it gets the usual permissions.
            let made =
                tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
            fs::write(made.path(), text)?;
            Ok(made.into_temp_path())
        };
        staged.push((stage().map_err(|cause| Error::writing(path, &cause))?, path));
    }
    let changed = staged.len();
    for (temporary, path) in staged {
        temporary.persist(path).map_err(|failed| Error::writing(path, &failed.error))?;
    }
    Ok(changed)
}
