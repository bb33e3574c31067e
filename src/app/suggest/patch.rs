//! An edit as a change to the user's file, which keeps its encoding and its line ends.

use similar::{ChangeTag, TextDiff};

use crate::support::encoding::encoding_of;

pub(crate) struct Patch {
    /// A unified diff.
    pub text: String,
    /// The same in the file's encoding. `None` for UTF-16, which `patch` does not read.
    pub bytes: Option<Vec<u8>>,
    pub lines: Vec<ChangedLine>,
}

pub(crate) struct ChangedLine {
    /// In the file as it is. A new line has the number of the line that it replaces or goes before.
    pub number: usize,
    pub is_new: bool,
    pub text: String,
}

impl Patch {
    /// `code` is the part of the file that was submitted. `None` if the file no longer has it.
    pub(super) fn new(name: &str, file: &[u8], code: &str, edited: &str) -> Option<Self> {
        let encoding = encoding_of(file);
        let (old, _) = encoding.decode_without_bom_handling(file);
        let [code, edited] = [code, edited].map(|it| it.trim_start_matches('\n'));
        let new = old.contains(code).then(|| old.replacen(code, edited, 1))?;
        let diff = TextDiff::from_lines(&*old, &new);
        let text = diff.unified_diff().header(name, name).to_string();
        let mut lines = Vec::new();
        for step in diff.ops() {
            let old = step.old_range();
            let (mut removed, mut added) = (old.clone(), old.clone());
            for change in diff.iter_changes(step).filter(|it| it.tag() != ChangeTag::Equal) {
                let is_new = change.tag() == ChangeTag::Insert;
                let place = if is_new { added.next() } else { removed.next() };
                let number = place.unwrap_or(old.end.saturating_sub(1).max(old.start)) + 1;
                let text = change.value().trim_end().trim_start_matches('\u{feff}').to_owned();
                lines.push(ChangedLine { number, is_new, text });
            }
        }
        let bytes =
            (encoding.output_encoding() == encoding).then(|| encoding.encode(&text).0.into_owned());
        Some(Self { text, bytes, lines })
    }

    /// The numbers of the lines that it changes, in order.
    pub fn numbers(&self) -> Vec<usize> {
        let numbers: std::collections::BTreeSet<_> =
            self.lines.iter().map(|it| it.number).collect();
        numbers.into_iter().collect()
    }
}
