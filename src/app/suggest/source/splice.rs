//! Changes to a text.

use std::ops::Range;

use crate::app::program::Node;

/// Other text for these bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn replacing(node: Node, text: impl Into<String>) -> Self {
        Self { range: node.byte_range(), text: text.into() }
    }

    pub fn before(node: Node, text: impl Into<String>) -> Self {
        Self { range: node.start_byte()..node.start_byte(), text: text.into() }
    }

    pub fn is_within(&self, range: &Range<usize>) -> bool {
        range.start <= self.range.start && self.range.end <= range.end
    }
}

/// This part of the text with the splices, which are in order and do not overlap. A line that one
/// of them leaves blank is dropped.
pub(crate) fn spliced<'a>(
    text: &str,
    part: Range<usize>,
    splices: impl IntoIterator<Item = &'a Splice>,
) -> String {
    let (mut result, mut done) = (String::new(), part.start);
    for splice in splices {
        result += &text[done..splice.range.start];
        result += &splice.text;
        done = splice.range.end;
        let (before, after) = (result.trim_end_matches([' ', '\t']), &text[done..]);
        let rest = after.split_inclusive('\n').next().unwrap_or_default();
        if splice.text.is_empty()
            && rest.trim().is_empty()
            && let Some(kept) = before.strip_suffix('\n')
        {
            result.truncate(kept.strip_suffix('\r').unwrap_or(kept).len());
        }
    }
    result + &text[done..part.end]
}
