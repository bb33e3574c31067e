use std::time::Duration;

/// What the judge allows a C++ program for one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub time: Duration,
    pub memory_mb: u64,
}
