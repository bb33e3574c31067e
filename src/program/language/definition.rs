//! What each language declares: its extensions, its allowances and how to build it.

use std::time::Duration;

use super::job::Job;
use super::prepared::Prepared;
use crate::program::error::Result;
use crate::program::options::Options;
use crate::puzzles::Limits;

pub(super) struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub allowance: Allowance,
    /// Whether its runtime collects garbage and compiles on threads of its own.
    pub managed: bool,
    pub can_sanitize: bool,
    pub prepare: fn(&Job) -> Result<Prepared>,
}

/// A factor and an extra, on seconds and on megabytes.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub time: (u32, u64),
    pub memory: (u64, u64),
}

impl Allowance {
    pub const NONE: Self = Self { time: (1, 0), memory: (1, 0) };
    pub const SANITIZED: Self = Self { time: (5, 1), memory: (4, 256) };

    pub fn limits(self, options: &Options) -> Limits {
        let Limits { time, memory_mb, extra_time } = options.limits;
        let (factor, extra) =
            if extra_time || options.sanitize { self.time } else { Self::NONE.time };
        let time = time.saturating_mul(factor).saturating_add(Duration::from_secs(extra));
        let memory_mb = memory_mb.saturating_mul(self.memory.0).saturating_add(self.memory.1);
        Limits {
            time: options.time_limit.unwrap_or(time),
            memory_mb: options.memory_limit_mb.unwrap_or(memory_mb),
            extra_time,
        }
    }
}
