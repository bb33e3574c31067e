//! What a judge allows a program.

use std::time::Duration;

/// What the judge allows a C++ program for one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub time: Duration,
    pub memory_mb: u64,
    /// Whether slower languages get more time.
    pub extra_time: bool,
}

impl Limits {
    /// For a puzzle that states none.
    pub const USUAL: Self = Self::new(2, 256);

    pub const fn new(seconds: u64, memory_mb: u64) -> Self {
        Self { time: Duration::from_secs(seconds), memory_mb, extra_time: true }
    }
}
