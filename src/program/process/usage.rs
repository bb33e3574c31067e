//! Measures the time and memory of running processes: from `/proc` on Linux, and `ps` elsewhere.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use super::spawn;
use super::system::{self, Pid};

static HAS_PROC: LazyLock<bool> =
    LazyLock::new(|| cfg!(target_os = "linux") && Path::new("/proc/self/stat").exists());

#[derive(Debug, Default)]
pub(super) struct Sample {
    pub cpu: Duration,
    /// The CPU time of each thread, where the system tells it.
    pub threads: Vec<(Pid, Duration)>,
    /// Of the largest process.
    pub peak_kb: u64,
    /// Whether a thread is running, or waits for a processor or a disk.
    pub busy: bool,
}

/// How often a sample is worth its cost.
pub(super) fn interval() -> Duration {
    Duration::from_millis(if *HAS_PROC { 20 } else { 100 })
}

pub(super) fn every_pid() -> Vec<Pid> {
    if !*HAS_PROC {
        return ps().iter().map(|process| process.pid).collect();
    }
    numbered_entries("/proc")
}

pub(super) fn members(session: Pid) -> Vec<Pid> {
    every_pid().into_iter().filter(|&pid| system::session_of(pid) == Some(session)).collect()
}

/// Samples a session, with or without its leader.
pub(super) fn sample(session: Pid, with_leader: bool) -> Sample {
    let counts = |pid| (with_leader || pid != session) && system::session_of(pid) == Some(session);
    if *HAS_PROC { sample_proc(counts) } else { sample_ps(counts) }
}

fn numbered_entries(directory: &str) -> Vec<Pid> {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

fn sample_proc(counts: impl Fn(Pid) -> bool) -> Sample {
    let mut sample = Sample::default();
    for pid in numbered_entries("/proc").into_iter().filter(|&pid| counts(pid)) {
        let Some(process) = Stat::read(&format!("/proc/{pid}/stat")) else { continue };
        sample.cpu += process.own + process.reaped_children;
        sample.peak_kb = sample.peak_kb.max(high_water_kb(pid).unwrap_or(0));
        for id in numbered_entries(&format!("/proc/{pid}/task")) {
            if let Some(thread) = Stat::read(&format!("/proc/{pid}/task/{id}/stat")) {
                sample.busy |= thread.busy;
                sample.threads.push((id, thread.own));
            }
        }
    }
    sample
}

struct Stat {
    busy: bool,
    own: Duration,
    reaped_children: Duration,
}

impl Stat {
    fn read(path: &str) -> Option<Self> {
        let text = read_lossy(path)?;
        // The name before these fields may hold anything, brackets too.
        let fields: Vec<_> = text.rsplit_once(')')?.1.split_whitespace().collect();
        let time =
            |index: usize| Some(system::clock_tick() * fields.get(index)?.parse::<u32>().ok()?);
        Some(Self {
            busy: is_busy(fields.first()?),
            own: time(11)? + time(12)?,
            reaped_children: time(13)? + time(14)?,
        })
    }
}

/// Gridiff's own `ru_maxrss` may be that of a larger parent, so it serves only without `/proc`.
pub(super) fn own_peak_kb() -> u64 {
    high_water_kb(std::process::id() as Pid).unwrap_or_else(system::own_maxrss_kb)
}

/// Unlike `ru_maxrss`, this starts afresh at `exec`.
fn high_water_kb(pid: Pid) -> Option<u64> {
    read_lossy(&format!("/proc/{pid}/status"))?
        .split_once("\nVmHWM:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

/// The kernel cuts a process's name short even in the middle of a character.
fn read_lossy(path: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).into_owned())
}

fn is_busy(state: &str) -> bool {
    state.starts_with(['R', 'D', 'U'])
}

struct PsLine {
    pid: Pid,
    resident_kb: u64,
    cpu: Duration,
    busy: bool,
}

fn sample_ps(counts: impl Fn(Pid) -> bool) -> Sample {
    let mut sample = Sample::default();
    for process in ps().into_iter().filter(|process| counts(process.pid)) {
        sample.cpu += process.cpu;
        sample.peak_kb = sample.peak_kb.max(process.resident_kb);
        sample.busy |= process.busy;
    }
    sample
}

fn ps() -> Vec<PsLine> {
    let columns = ["pid=", "rss=", "time=", "state="].into_iter().flat_map(|column| ["-o", column]);
    let mut ps = Command::new("ps");
    ps.arg("-A").args(columns).env("LC_ALL", "C");
    ps.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let output = spawn::child(&mut ps).and_then(Child::wait_with_output);
    let table = output.map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&table).lines().filter_map(parse_ps_line).collect()
}

fn parse_ps_line(line: &str) -> Option<PsLine> {
    let mut fields = line.split_whitespace();
    let (pid, resident_kb) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let time = fields.next()?;
    let (days, clock) = time.split_once('-').unwrap_or(("0", time));
    let seconds =
        clock.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))?;
    let cpu = Duration::try_from_secs_f64(days.parse::<f64>().ok()? * 86_400.0 + seconds).ok()?;
    Some(PsLine { pid, resident_kb, cpu, busy: is_busy(fields.next()?) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_ps_of_macos_and_of_linux() {
        let macos = parse_ps_line("  812  20480   1:02.50 R+").unwrap();
        assert_eq!(
            (macos.pid, macos.resident_kb, macos.cpu.as_millis(), macos.busy),
            (812, 20480, 62_500, true)
        );
        let linux = parse_ps_line("7 12 1-00:01:05 S").unwrap();
        assert_eq!((linux.cpu.as_secs(), linux.busy), (86_465, false));
        assert!(parse_ps_line("PID RSS TIME S").is_none());
    }

    #[test]
    fn ps_measures_the_chosen_processes_only() {
        if crate::program::tests::has("ps") {
            assert!(sample_ps(|pid| pid == std::process::id() as Pid).peak_kb > 0);
            assert_eq!(sample_ps(|_| false).peak_kb, 0);
        }
    }
}
