//! Baekjoon 2206: walk from corner to corner, breaking at most one wall.

pub(crate) mod exact;

use crate::grid::Format;

pub(crate) fn format() -> Format {
    let sized = Format::builder(b'0', b'1').rows(1..=1000).cols(1..=1000);
    sized.pin(0, 0, b'0').pin(-1, -1, b'0').build().expect("the wallbreak format is consistent")
}
