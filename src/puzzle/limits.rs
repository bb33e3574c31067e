use std::time::Duration;

/// What the judge allows a C++ program for one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub time: Duration,
    pub memory_mb: u64,
}

impl Limits {
    /// For a puzzle that states none.
    pub const USUAL: Self = Self { time: Duration::from_secs(2), memory_mb: 256 };
}
