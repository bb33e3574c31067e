use std::time::Duration;

/// What a program did with one input.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr_tail: String,
    /// Of all its threads and children.
    pub cpu: Duration,
    /// Never too high: 0 for a run that was both too brief and too small to measure.
    pub peak_memory_kb: u64,
    /// Whether it ran in a process of its own, and not in a resident runner.
    pub fresh: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(i32),
    /// The signal's name, such as `SIGSEGV`.
    Signal(String),
    /// The sanitizer's one-line summary.
    Sanitizer(String),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}
