//! Real programs, built and run.

use std::io::Write;

/// Whether a tool is installed. A missing one is reported, or with `GRIDIFF_REQUIRE_TOOLS=1` fatal.
pub(super) fn has(tool: &str) -> bool {
    if which::which(tool).is_ok() {
        return true;
    }
    assert!(
        std::env::var_os("GRIDIFF_REQUIRE_TOOLS").is_none_or(|value| value != "1"),
        "`{tool}` is required"
    );
    let test = std::thread::current();
    // Not `eprintln!`, which the test harness would swallow.
    writeln!(
        std::io::stderr(),
        "skipped in {}: `{tool}` is not installed",
        test.name().unwrap_or("a test")
    )
    .unwrap();
    false
}
