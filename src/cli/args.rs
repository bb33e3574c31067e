//! The commands and their flags. Each has to keep working in every later release.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

use crate::grid::Size;
use crate::search::comparison::Shard;

const PUZZLE: &str = "delivery (1175), wallbreak (2206), or the path of a puzzle file";
const GRID: &str = "A file, a fuzz artifact, a corpus case's name, or rows such as S../.CC; \
                    standard input by default";

/// Finds the smallest grid on which a shortest-path solver is wrong, and shows why.
#[derive(Parser)]
#[command(
    name = "gridiff",
    version,
    after_help = "\
Example:
  gridiff hunt delivery main.cpp

Exit codes: 0 nothing wrong, 1 a finding, 2 bad usage or input, 3 could not run, 130 interrupted."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub global: Global,
}

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Global {
    /// Print one JSON object
    #[arg(long, global = true)]
    pub json: bool,
    /// Use this many threads [default: all cores]
    #[arg(long, short, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Draw with ASCII alone
    #[arg(long, global = true)]
    pub ascii: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Test your own program, and find the smallest grid on which it fails
    #[command(
        after_help = "Examples:\n  gridiff hunt delivery main.cpp\n  gridiff hunt 2206 a.java b.py --budget 30\n  gridiff hunt delivery -- ./solution --fast"
    )]
    Hunt(Hunt),
    /// Draw and explain a grid
    #[command(
        after_help = "Examples:\n  gridiff inspect delivery S../.CC\n  gridiff inspect delivery later-arrival --html page.html"
    )]
    Inspect(Inspect),
    /// Make a failing grid small
    #[command(
        after_help = "Examples:\n  gridiff shrink delivery big.in --solver two-phase\n  gridiff shrink delivery big.in --program main.cpp"
    )]
    Shrink(Shrink),
    /// Print the answer, as the judge wants it
    #[command(after_help = "Example:\n  gridiff solve wallbreak case.in")]
    Solve(Solve),
    /// Print one valid grid
    #[command(after_help = "Example:\n  gridiff gen delivery --family maze --size 9x15 --seed 1")]
    Gen(Gen),
    /// Run the built-in solvers against each other on generated grids
    #[command(
        after_help = "Examples:\n  gridiff compare\n  gridiff compare delivery --cases 5000 --html gallery.html"
    )]
    Compare(Compare),
    /// Run the built-in solvers against each other on every grid of a size
    #[command(
        after_help = "Examples:\n  gridiff verify delivery --size 4x4 --solver two-phase\n  gridiff verify wallbreak --max-cells 20 --shard 1/4"
    )]
    Verify(Verify),
    /// Regenerate, check, list, extend or export the stored cases
    #[command(after_help = "Example:\n  gridiff corpus list delivery")]
    Corpus(Corpus),
    /// Write a working puzzle file to start from
    #[command(after_help = "Example:\n  gridiff init my-puzzle")]
    Init(Init),
    /// List the puzzles, their solvers and the grid families
    #[command(after_help = "Example:\n  gridiff list --json")]
    List,
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  gridiff completions bash > ~/.local/share/bash-completion/completions/gridiff"
    )]
    Completions(Completions),
}

#[derive(Args)]
pub struct Seed {
    /// Repeat an earlier run [default: a fresh seed, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    pub fn or_fresh(&self, console: &super::Console) -> u64 {
        self.seed.unwrap_or_else(|| {
            // Short enough to type, and exact in any JSON reader.
            let seed = rand::random::<u32>().into();
            console.note(&format!("seed {seed}"));
            seed
        })
    }
}

#[derive(Args)]
pub struct CorpusDir {
    /// The corpus folder [default: ./corpus, or else the corpus inside gridiff]
    #[arg(long, global = true, value_name = "DIR")]
    pub dir: Option<PathBuf>,
}

#[derive(Args)]
pub struct Reading {
    /// Accept exactly the judge's format and nothing else
    #[arg(long)]
    pub strict: bool,
    /// Read the input as a fuzzer's bytes, whatever its name
    #[arg(long, conflicts_with = "strict")]
    pub artifact: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Running programs")]
pub struct Running {
    /// CPU time for one grid [default: the puzzle's, with the language's allowance]
    #[arg(long, value_name = "SECS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Memory for one grid [default: the puzzle's, with the language's allowance]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..=1_000_000))]
    pub memory_limit: Option<u64>,
    /// Replace the judge's flags for the compiler, interpreter or JVM
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    pub flags: Option<String>,
    /// Start a fresh process for every grid
    #[arg(long)]
    pub fresh: bool,
    /// Build C and C++ with the address and undefined-behaviour sanitizers
    #[arg(long)]
    pub sanitize: bool,
}

#[derive(Args)]
pub struct Searching {
    /// How long to search, for each program [default: 10, or no limit with --cases]
    #[arg(long, value_name = "SECS", value_parser = seconds)]
    pub budget: Option<Duration>,
    /// How many grids to try
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub cases: Option<u64>,
    #[command(flatten)]
    pub seed: Seed,
}

/// Whose answer is in question: at most one of these.
#[derive(Args)]
#[group(id = "suspect", multiple = false)]
pub struct Suspect {
    /// A built-in solver
    #[arg(long, value_name = "NAME")]
    pub solver: Option<String>,
    /// Your program's source file
    #[arg(long, value_name = "SOURCE")]
    pub program: Option<PathBuf>,
    /// Your program, as a command
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct Hunt {
    #[arg(help = PUZZLE)]
    pub puzzle: PathBuf,
    /// C, C++, Java, Python, JavaScript or Rust files
    #[arg(value_name = "SOURCE", required_unless_present = "command")]
    pub sources: Vec<PathBuf>,
    /// Any other program, started without a shell
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// Where to save counterexamples
    #[arg(long, value_name = "DIR", default_value = crate::findings::OUT)]
    pub out: PathBuf,
    #[command(flatten)]
    pub searching: Searching,
    #[command(flatten)]
    pub corpus: CorpusDir,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Args)]
pub struct Inspect {
    #[arg(help = PUZZLE)]
    pub puzzle: PathBuf,
    #[arg(help = GRID)]
    pub grid: Option<PathBuf>,
    #[command(flatten)]
    pub suspect: Suspect,
    /// Write a figure
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Write a page that steps through the walks
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub corpus: CorpusDir,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Args)]
pub struct Shrink {
    #[arg(help = PUZZLE)]
    pub puzzle: PathBuf,
    #[arg(help = GRID)]
    pub grid: Option<PathBuf>,
    #[command(flatten)]
    pub suspect: Suspect,
    /// Where to save the result [default: gridiff-out for a program]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub corpus: CorpusDir,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Args)]
pub struct Solve {
    #[arg(help = PUZZLE)]
    pub puzzle: PathBuf,
    /// One grid or several; standard input by default
    pub file: Option<PathBuf>,
    /// Answer with this solver; repeat it for an answer from each [default: the reference]
    #[arg(long, value_name = "NAME")]
    pub solver: Vec<String>,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Gen {
    #[arg(help = PUZZLE)]
    pub puzzle: PathBuf,
    /// One of the families that `gridiff list` shows
    #[arg(long, value_name = "NAME", default_value = "solvable")]
    pub family: String,
    /// Rows and columns [default: the family's choice]
    #[arg(long, value_name = "RxC")]
    pub size: Option<Size>,
    #[command(flatten)]
    pub seed: Seed,
}

#[derive(Args)]
pub struct Comparing {
    /// Run only the reference and this solver; repeatable [default: all solvers and all oracles]
    #[arg(long, value_name = "NAME")]
    pub solver: Vec<String>,
    /// Run the oracles even with --solver
    #[arg(long)]
    pub oracles: bool,
    /// Write a gallery of the counterexamples
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub struct Compare {
    /// delivery (1175) or wallbreak (2206) [default: both]
    pub puzzle: Option<PathBuf>,
    /// How many grids, for each puzzle
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = value_parser!(u64).range(1..))]
    pub cases: u64,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub comparing: Comparing,
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("sizes").required(true))]
pub struct Verify {
    /// delivery (1175) or wallbreak (2206)
    pub puzzle: PathBuf,
    /// Every grid of this size
    #[arg(long, value_name = "RxC", group = "sizes")]
    pub size: Option<Size>,
    /// Every grid of every size with up to this many cells
    #[arg(long, value_name = "N", group = "sizes")]
    pub max_cells: Option<usize>,
    /// Only part I of N, counted from 1 (part 0 is part N)
    #[arg(long, value_name = "I/N", value_parser = shard)]
    pub shard: Option<Shard>,
    #[command(flatten)]
    pub comparing: Comparing,
}

#[derive(Args)]
pub struct Corpus {
    #[command(subcommand)]
    pub action: Action,
    #[command(flatten)]
    pub corpus: CorpusDir,
}

#[derive(Args)]
pub struct Which {
    /// A puzzle's name or file [default: both built-in puzzles]
    pub puzzle: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Action {
    /// Find all cases again by search, keeping those that were added
    #[command(after_help = "Example:\n  gridiff corpus regen --dir corpus")]
    Regen(Which),
    /// Replay every case; exit 1 if anything is stale
    #[command(after_help = "Example:\n  gridiff corpus check")]
    Check(Which),
    /// Show the table of cases against flawed solvers
    #[command(after_help = "Example:\n  gridiff corpus list delivery --html corpus.html")]
    List {
        #[command(flatten)]
        which: Which,
        /// Write a gallery of the cases
        #[arg(long, value_name = "FILE")]
        html: Option<PathBuf>,
    },
    /// Keep a grid of your own
    #[command(after_help = "Example:\n  gridiff corpus add delivery found.in --name missed-u-turn")]
    Add(Add),
    /// Write the cases as tests for another tool
    #[command(
        after_help = "Examples:\n  gridiff corpus export delivery --format oj --out test\n  gridiff corpus export delivery --format kattis --out problem --against a.cpp b.py --minimal"
    )]
    Export(Export),
}

#[derive(Args)]
pub struct Add {
    #[arg(help = PUZZLE)]
    pub puzzle: PathBuf,
    /// One grid or several; standard input by default
    pub file: Option<PathBuf>,
    /// What to call it [default: after the file]
    #[arg(long)]
    pub name: Option<String>,
    /// What it is for
    #[arg(long, default_value = "", hide_default_value = true)]
    pub note: String,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ExportFormat {
    /// NAME.in and NAME.out, for online-judge-tools
    Oj,
    /// data/sample and data/secret of a Kattis problem package
    Kattis,
}

#[derive(Args)]
pub struct Export {
    #[arg(help = PUZZLE)]
    pub puzzle: PathBuf,
    /// Which tool the tests are for
    #[arg(long)]
    pub format: ExportFormat,
    /// Where to write them
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Wrong programs that the tests must fail; those that survive are hunted
    #[arg(long, value_name = "SOURCE", num_args = 1..)]
    pub against: Vec<PathBuf>,
    /// Keep only the samples and a small set that still fails all the wrong programs
    #[arg(long, requires = "against")]
    pub minimal: bool,
    /// Replace files that are in the way
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub searching: Searching,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Args)]
pub struct Init {
    /// The folder to write it in
    pub dir: PathBuf,
}

#[derive(Args)]
pub struct Completions {
    pub shell: clap_complete::Shell,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "expected seconds, from 0.001 to 1000000".to_owned())
}

fn shard(text: &str) -> Result<Shard, String> {
    let parts = text
        .split_once('/')
        .and_then(|(index, count)| Some((index.parse().ok()?, count.parse().ok()?)));
    match parts {
        Some((0, count)) if count > 0 => Ok(Shard { index: count, count }),
        Some((index, count)) if (1..=count).contains(&index) => Ok(Shard { index, count }),
        _ => Err("a shard is I/N with I at most N, such as 1/4".to_owned()),
    }
}
