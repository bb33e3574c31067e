//! Safe wrappers for the system calls that the standard library lacks.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::mem::zeroed;
use std::os::fd::{AsRawFd, BorrowedFd, OwnedFd, RawFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

pub(super) type Pid = libc::pid_t;

/// The largest file that a program may write.
const FILE_LIMIT: u64 = 256 << 20;

/// What the kernel enforces on a program.
#[derive(Clone, Copy)]
pub(in crate::program) struct KernelLimits {
    pub stack_mb: u64,
    /// Far above the time limit: it ends an endless loop even if gridiff itself was killed.
    pub cpu_seconds: u64,
    /// Older sanitizer runtimes crash at random under the address randomisation of newer kernels.
    pub fixed_addresses: bool,
}

/// A stack so large that the memory limit is met first, as far as the system allows.
pub(in crate::program) fn stack_mb(memory_mb: u64) -> u64 {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: `limit` is valid for writing.
    unsafe { libc::getrlimit(libc::RLIMIT_STACK, &raw mut limit) };
    let wanted = memory_mb.saturating_mul(2).clamp(64, 1024);
    (wanted as libc::rlim_t).min(limit.rlim_max >> 20) as _
}

/// Makes the command start a session of its own, confined, with the `control` pipes left open.
///
/// `lifeline` is the reading end of a pipe that only gridiff can write to. Linux kills the command's
/// process group when that pipe closes, as it does however gridiff ends.
pub(super) fn isolate(
    command: &mut Command,
    lifeline: RawFd,
    kernel_limits: Option<KernelLimits>,
    control: Option<[RawFd; 2]>,
) {
    let in_child = move || {
        // SAFETY: system calls on this process alone, whose pointers are to live locals.
        unsafe {
            check(libc::setsid())?;
            for fd in control.into_iter().flatten().chain([lifeline]) {
                check(libc::fcntl(fd, libc::F_SETFD, 0))?;
            }
            #[cfg(target_os = "linux")]
            {
                const F_SETSIG: libc::c_int = 10;
                libc::fcntl(lifeline, libc::F_SETOWN, -libc::getpid());
                libc::fcntl(lifeline, F_SETSIG, libc::SIGKILL);
                libc::fcntl(lifeline, libc::F_SETFL, libc::O_ASYNC | libc::O_NONBLOCK);
            }
            let Some(kernel_limits) = kernel_limits else { return Ok(()) };
            for (resource, wanted) in [
                (libc::RLIMIT_CORE, 0),
                (libc::RLIMIT_CPU, kernel_limits.cpu_seconds.min(1 << 30)),
                (libc::RLIMIT_FSIZE, FILE_LIMIT),
                (libc::RLIMIT_STACK, kernel_limits.stack_mb << 20),
            ] {
                let mut limit: libc::rlimit = zeroed();
                check(libc::getrlimit(resource, &raw mut limit))?;
                limit.rlim_cur = limit.rlim_max.min(wanted as _);
                libc::setrlimit(resource, &raw const limit);
            }
            if kernel_limits.fixed_addresses {
                #[cfg(target_os = "linux")]
                libc::personality(libc::ADDR_NO_RANDOMIZE as _);
            }
        }
        Ok(())
    };
    // SAFETY: the closure neither allocates nor locks, so it is safe between fork and exec.
    unsafe { command.pre_exec(in_child) };
}

fn check(result: libc::c_int) -> io::Result<libc::c_int> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

fn retry(mut call: impl FnMut() -> libc::c_int) -> io::Result<libc::c_int> {
    loop {
        match check(call()) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// Kills a process, or with a negative number a process group.
pub(super) fn kill(target: Pid) {
    // SAFETY: takes no pointer.
    unsafe { libc::kill(target, libc::SIGKILL) };
}

/// The session of a process, where 0 is this one.
pub(super) fn session_of(pid: Pid) -> Option<Pid> {
    // SAFETY: takes no pointer.
    check(unsafe { libc::getsid(pid) }).ok()
}

/// Waits for a child to exit, unless `flags` has `WNOHANG`, and leaves it unreaped. It fails for
/// a process that is not a child of this one.
pub(super) fn peek(pid: Pid, flags: libc::c_int) -> io::Result<()> {
    // SAFETY: `siginfo_t` is plain data, and `info` is valid for writing.
    retry(|| unsafe {
        let mut info = zeroed();
        libc::waitid(libc::P_PID, pid as _, &raw mut info, libc::WEXITED | libc::WNOWAIT | flags)
    })
    .map(drop)
}

/// Reaps a child, and gives its wait status and its use of resources.
pub(super) fn reap(pid: Pid, flags: libc::c_int) -> io::Result<(libc::c_int, libc::rusage)> {
    // SAFETY: `rusage` is plain data, and both pointers are valid for writing.
    unsafe {
        let (mut status, mut usage) = (0, zeroed());
        retry(|| libc::wait4(pid, &raw mut status, flags, &raw mut usage))?;
        Ok((status, usage))
    }
}

pub(super) fn own_maxrss_kb() -> u64 {
    // SAFETY: `rusage` is plain data, and `usage` is valid for writing.
    let usage = unsafe {
        let mut usage: libc::rusage = zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &raw mut usage);
        usage
    };
    maxrss_to_kb(usage.ru_maxrss as u64)
}

pub(in crate::program) fn maxrss_to_kb(maxrss: u64) -> u64 {
    if cfg!(target_vendor = "apple") { maxrss / 1024 } else { maxrss }
}

/// The unit of the times in `/proc`.
pub(super) fn clock_tick() -> Duration {
    // SAFETY: takes no pointer.
    Duration::from_secs(1) / unsafe { libc::sysconf(libc::_SC_CLK_TCK) }.max(1) as u32
}

pub(super) fn set_nonblocking(fd: BorrowedFd) -> io::Result<()> {
    // SAFETY: the descriptor is open.
    check(unsafe { libc::fcntl(fd.as_raw_fd(), libc::F_SETFL, libc::O_NONBLOCK) }).map(drop)
}

/// Waits until one of `fds` can be read, and says which. A signal ends the wait early.
pub(super) fn poll<const N: usize>(
    fds: [Option<BorrowedFd>; N],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    let mut fds = fds.map(|fd| libc::pollfd {
        fd: fd.map_or(-1, |fd| fd.as_raw_fd()),
        events: libc::POLLIN,
        revents: 0,
    });
    // SAFETY: `fds` has `N` entries.
    match check(unsafe { libc::poll(fds.as_mut_ptr(), N as _, timeout.as_millis() as _) }) {
        Err(error) if error.kind() != io::ErrorKind::Interrupted => Err(error),
        _ => Ok(fds.map(|fd| fd.revents != 0)),
    }
}

/// A file with no name: in memory where the system has such files, and otherwise in `directory`.
pub(in crate::program) fn anonymous_file(directory: &Path) -> io::Result<File> {
    extras::memory_file().map_or_else(|| tempfile::tempfile_in(directory), |fd| Ok(fd.into()))
}

pub(super) use extras::{adopt_orphans, cpu_time, pidfd};

#[cfg(target_os = "linux")]
mod extras {
    use std::os::fd::FromRawFd;

    use super::{Duration, OwnedFd, Pid, check, zeroed};

    pub fn memory_file() -> Option<OwnedFd> {
        // SAFETY: the name is a C string, and nothing else owns the new descriptor.
        unsafe {
            Some(OwnedFd::from_raw_fd(
                check(libc::memfd_create(c"input".as_ptr(), libc::MFD_CLOEXEC)).ok()?,
            ))
        }
    }

    /// A descriptor that can be read once the process has exited.
    pub fn pidfd(pid: Pid) -> Option<OwnedFd> {
        // SAFETY: takes no pointer, and nothing else owns the new descriptor.
        unsafe {
            Some(OwnedFd::from_raw_fd(
                check(libc::syscall(libc::SYS_pidfd_open, pid, 0) as _).ok()?,
            ))
        }
    }

    /// Makes this process the parent of its descendants' orphans.
    pub fn adopt_orphans() -> bool {
        // SAFETY: takes no pointer.
        unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, libc::c_ulong::from(true)) == 0 }
    }

    pub fn cpu_time(pid: Pid) -> Option<Duration> {
        // SAFETY: `timespec` is plain data, and both pointers are valid for writing.
        unsafe {
            let (mut clock, mut time): (_, libc::timespec) = (0, zeroed());
            (libc::clock_getcpuclockid(pid, &raw mut clock) == 0
                && libc::clock_gettime(clock, &raw mut time) == 0)
                .then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
        }
    }
}

/// Every caller has another way where these give nothing.
#[cfg(not(target_os = "linux"))]
mod extras {
    use super::{Duration, OwnedFd, Pid};

    pub fn memory_file() -> Option<OwnedFd> {
        None
    }

    pub fn pidfd(_: Pid) -> Option<OwnedFd> {
        None
    }

    pub fn adopt_orphans() -> bool {
        false
    }

    pub fn cpu_time(_: Pid) -> Option<Duration> {
        None
    }
}
