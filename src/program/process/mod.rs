//! Starting, watching and ending processes, with no knowledge of languages.

mod census;
mod launch;
mod session;
mod spawn;
mod strays;
mod system;
mod variables;
mod watch;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub(super) use launch::Launch;
pub(super) use session::{Exit, Session, Setting, Status};
pub(super) use strays::sweep_now_and_then;
pub(super) use system::{Confinement, anonymous_file, maxrss_to_kb, stack_mb};
pub(super) use watch::{Ration, Scope, Seen, watch};

/// Locks even after a panic elsewhere: processes must still be ended while it unwinds.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
