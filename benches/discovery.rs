//! How many executions each way of making grids needs to reach each two-phase pitfall.
//! Prints medians over several seeds, as a Markdown table. The libFuzzer rows need cargo-fuzz.

use std::process::Command;

use gridiff::unstable::bench::{mixed, shows, uniform};
use gridiff::{Grid, Puzzle};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};

const PITFALLS: [&str; 4] = ["tied-heading", "tied-target", "farther-first", "later-arrival"];
const SEEDS: u64 = 7;
/// A search that needs more counts as this many.
const MOST: usize = 3_000_000;

fn main() {
    let delivery = Puzzle::delivery();
    println!("| Grids from | {} |\n|---|--:|--:|--:|--:|", PITFALLS.join(" | "));
    row("uniform, 4x5, 17% walls", |pitfall, seed| {
        until(pitfall, uniform(delivery, 17, 4, 5, seed))
    });
    row("uniform, 8x8, 30% walls", |pitfall, seed| {
        until(pitfall, uniform(delivery, 30, 8, 8, seed))
    });
    row("the families, sides to 8", |pitfall, seed| until(pitfall, mixed(delivery, seed)));
    row("proptest, sides to 8", |pitfall, seed| {
        let mut runner =
            TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() });
        let strategy = delivery.format().strategy(8);
        until(pitfall, std::iter::repeat_with(|| strategy.new_tree(&mut runner).unwrap().current()))
    });
    row("libFuzzer, bytes only", |pitfall, seed| fuzz(pitfall, seed, "off"));
    row("libFuzzer, grid mutator", |pitfall, seed| fuzz(pitfall, seed, "on"));
}

fn row(label: &str, executions: impl Fn(&str, u64) -> usize) {
    let median = |pitfall| {
        let mut counts: Vec<_> = (1..=SEEDS).map(|seed| executions(pitfall, seed)).collect();
        counts.sort_unstable();
        let median = counts[counts.len() / 2];
        if median < MOST { median.to_string() } else { format!("over {MOST}") }
    };
    println!("| {label} | {} |", PITFALLS.map(median).join(" | "));
}

fn until(pitfall: &str, grids: impl Iterator<Item = Grid>) -> usize {
    let shows = shows(pitfall);
    grids.take(MOST).position(|grid| shows(&grid)).map_or(MOST, |before| before + 1)
}

/// From an empty corpus.
fn fuzz(pitfall: &str, seed: u64, mutator: &str) -> usize {
    let scratch = tempfile::tempdir().unwrap();
    let output = Command::new("cargo")
        .args(["fuzz", "run", "-s", "none", "two_phase"])
        .arg(scratch.path())
        .args(["--", "-print_final_stats=1", &format!("-seed={seed}"), &format!("-runs={MOST}")])
        .arg(format!("-artifact_prefix={}/", scratch.path().display()))
        .envs([("GRIDIFF_FAULT", pitfall), ("GRIDIFF_MUTATOR", mutator)])
        .output()
        .unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    let count = log.lines().find_map(|line| line.strip_prefix("stat::number_of_executed_units:"));
    count
        .and_then(|count| count.trim().parse().ok())
        .unwrap_or_else(|| panic!("cargo fuzz failed:\n{log}"))
}
