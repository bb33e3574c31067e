//! Ctrl-C and the other signals that ask a run to stop.

use crate::error::{Error, Result};

/// From here on Ctrl-C asks the work to stop, so that it can clean up and report. Until then it ends
/// the process as usual, which is what a wait for standard input needs. A signal that gridiff
/// was started to ignore, as under `nohup`, stays ignored.
pub(super) fn catch_interrupts() -> Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    #[cfg(unix)]
    let signals = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP]
        .into_iter()
        .filter(|&signal| !is_ignored(signal));
    #[cfg(not(unix))]
    let signals = [SIGINT, SIGTERM];
    signals.into_iter().try_for_each(|signal| {
        let registered = signal_hook::flag::register(signal, crate::interrupt::flag());
        registered
            .map(drop)
            .map_err(|error| Error::CannotRun(format!("cannot catch signals: {error}")))
    })
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "only `sigaction` tells how a signal is handled")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: `sigaction` is plain data, and with no new action the call only fills `current` in.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}
