//! Cells to bits.

/// Up to 64 cells, the first in the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Bits {
    pub open: u64,
    pub start: u64,
    pub customers: u64,
}

#[inline]
pub(super) fn load(cells: &[u8]) -> Bits {
    let mut bits = Bits::default();
    for (index, &cell) in cells.iter().enumerate() {
        bits.open |= u64::from(cell != b'#') << index;
        bits.start |= u64::from(cell == b'S') << index;
        bits.customers |= u64::from(cell == b'C') << index;
    }
    bits
}
