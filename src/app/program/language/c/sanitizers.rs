//! Builds with the sanitizers, and reads their reports.

use crate::app::program::options::{Options, Probe};

pub(super) const FLAGS: [&str; 4] =
    ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-omit-frame-pointer"];

/// What a probe has besides. Little optimising builds soonest, and leaves every faulty read in. GCC
/// defines a shift into the sign bit. The library's assertions see an index that is past a
/// container's size but within its memory. A global called `read` must not take the place of the
/// sanitizer's own.
pub(super) const PROBE_FLAGS: [&str; 5] =
    ["-Og", "-g1", "-fno-sanitize=shift-base", "-D_GLIBCXX_ASSERTIONS", "-fvisibility=hidden"];

pub(super) const LOCALS_FLAG: &str = "-ftrivial-auto-var-init";

/// No judge minds a leak, or `delete` in place of `delete[]`. A small quarantine keeps freed memory
/// from counting against the limit.
pub(super) fn environment(options: &Options) -> Vec<(&'static str, String)> {
    // Looking up the lines of a trace takes as long as a hundred runs.
    let lines = if options.is_instrumented { ":symbolize=0" } else { "" };
    let heap = match options.probe {
        None => "",
        Some(Probe::Pattern) => ":max_malloc_fill_size=67108864:new_delete_type_mismatch=0",
        Some(Probe::Zero) => {
            ":max_malloc_fill_size=67108864:new_delete_type_mismatch=0:malloc_fill_byte=0"
        }
    };
    let address = "detect_leaks=0:alloc_dealloc_mismatch=0:quarantine_size_mb=16:abort_on_error=0:handle_abort=1:color=never";
    vec![
        ("ASAN_OPTIONS", format!("{address}{heap}{lines}")),
        ("LSAN_OPTIONS", "detect_leaks=0".to_owned()),
        ("UBSAN_OPTIONS", format!("print_stacktrace=1:abort_on_error=0:color=never{lines}")),
    ]
}

/// The report in one line. A fault inside a library is summed up by a line of the library, so this
/// adds the line of the user's `file`.
pub(crate) fn summary(stderr: &str, file: Option<&str>) -> Option<String> {
    let address = |line: &str| {
        line.strip_prefix("SUMMARY: AddressSanitizer").map(|rest| format!("AddressSanitizer{rest}"))
    };
    let undefined = |line: &str| {
        let (place, error) = line.split_once(": runtime error: ")?;
        Some(format!("UndefinedBehaviorSanitizer: {error} at {place}"))
    };
    let summary =
        stderr.lines().rev().find_map(|line| address(line).or_else(|| undefined(line)))?;
    let summary = stderr.lines().find_map(library_assertion).unwrap_or(summary);
    let own_line = file.and_then(|file| {
        let file = format!("{}:", file.trim_start_matches("./"));
        let frames = stderr.lines().filter(|line| line.trim_start().starts_with('#'));
        let mut places = frames.filter_map(|frame| Some(&frame[frame.rfind(&file)?..]));
        places.next().filter(|_| !summary.contains(&file))
    });
    Some(own_line.map_or(summary.clone(), |line| format!("{summary}, called from {line}")))
}

/// What a failed assertion of the C++ library means.
fn library_assertion(line: &str) -> Option<String> {
    let condition = line.split_once(": Assertion '")?.1.strip_suffix("' failed.")?;
    let meaning = match condition {
        _ if condition.contains("empty()") => "an element of an empty container",
        _ if condition.contains("size()") => "an index out of a container's bounds",
        _ => condition,
    };
    Some(meaning.to_owned())
}

/// Whether a summary is of a limit or of the program's own `abort`, and not of undefined behaviour.
pub(crate) fn is_defined(summary: &str) -> bool {
    ["AddressSanitizer: stack-overflow", "AddressSanitizer: ABRT"]
        .iter()
        .any(|kind| summary.starts_with(kind))
}

/// The report without the dump of shadow memory that ends it.
pub(crate) fn without_dump(stderr: &str) -> &str {
    stderr.split("Shadow bytes around").next().unwrap_or_default()
}
