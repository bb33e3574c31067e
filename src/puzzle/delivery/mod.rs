//! Baekjoon 1175: visit both `C`, never moving in the same direction twice running.

pub(crate) mod exact;

use crate::grid::Format;

pub(crate) fn format() -> Format {
    let format = Format::builder(b'.', b'#').marker(b'S', 1..=1).marker(b'C', 2..=2);
    format.build().expect("the delivery format is consistent")
}
