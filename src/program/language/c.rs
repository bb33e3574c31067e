//! C and C++.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Allowance, Job, Language, Prepared, native};
use crate::program::cache::Key;
use crate::program::error::{Result, TryingTo};
use crate::program::input_file;
use crate::program::process::Launch;
use crate::program::text::{self, Comments, Token};
use crate::program::tool::{self, Tool};

pub(super) const C: Language = Language {
    name: "C",
    extensions: &["c"],
    allowance: Allowance::NONE,
    managed: false,
    can_sanitize: true,
    prepare: |job| prepare(job, &C_COMPILER, "c", "-std=gnu11"),
};

pub(super) const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    prepare: |job| prepare(job, &CPP_COMPILER, "c++", "-std=gnu++17"),
    ..C
};

pub(super) const C_COMPILER: Tool = Tool {
    variable: "CC",
    names: &["gcc", "cc", "clang"],
    install: "a C compiler (`apt install gcc`, or `xcode-select --install` on macOS)",
};

const CPP_COMPILER: Tool = Tool {
    variable: "CXX",
    names: &["g++", "c++", "clang++"],
    install: "a C++ compiler (`apt install g++`, or `xcode-select --install` on macOS)",
};

const SANITIZER_FLAGS: [&str; 4] =
    ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-omit-frame-pointer"];

/// No judge minds a leak, or `delete` for `delete[]`. A small quarantine keeps freed memory from
/// counting against the limit.
const SANITIZER_SETTINGS: [(&str, &str); 3] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:quarantine_size_mb=16:abort_on_error=0:color=never",
    ),
    ("LSAN_OPTIONS", "detect_leaks=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=0:abort_on_error=0:color=never"),
];

/// Stands in for libstdc++'s catch-all header under a compiler that has none.
const CATCH_ALL: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint \
    cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory \
    numeric queue random set sstream stack string tuple unordered_map unordered_set utility vector";

fn prepare(job: &Job, tool: &Tool, dialect: &str, standard: &str) -> Result<Prepared> {
    let compiler = tool.find()?;
    let version = tool::ask(&compiler.arg("--version"), job.workspace)?;
    let mut flags = job.flags(&["-O2", standard, "-DONLINE_JUDGE", "-DBOJ"]);
    if job.options.sanitize {
        flags.extend(SANITIZER_FLAGS.map(String::from));
    }
    let source = readable_source(job)?;
    let front_end = compiler.args(&flags).arg("-iquote").arg(job.folder());
    let front_end =
        front_end.arg("-idirafter").arg(stage_catch_all(job)?).args(["-x", dialect]).arg(&source);

    // The preprocessed text covers every header and macro, so a key made from it cannot be stale.
    let preprocess = || {
        let output = job.workspace.join("preprocessed");
        job.compile(&front_end.args(["-E", "-o"]).arg(&output), &source)?;
        let bytes = fs::read(output).trying_to("read the preprocessor's output")?;
        Ok(text::decode(&bytes).replace(&*job.workspace.to_string_lossy(), ""))
    };
    let preprocessed = preprocess()?;
    let own_code = own_code(&preprocessed);
    let tokens = text::tokens(&own_code, Comments::Slashes);
    // A library or object file among the flags is an ingredient too.
    let libraries: Vec<_> = flags.iter().map(|flag| fs::read(flag).ok()).collect();
    let key = Key::of(&(
        tool::stamp(&compiler),
        version,
        &flags,
        libraries,
        native::RUNNER_SOURCE,
        &preprocessed,
    ));

    let build = job.cache.get(&key, |build| {
        let object = job.workspace.join("main.o");
        job.compile(&front_end.args(["-c", "-o"]).arg(&object), &source)?;
        let linker =
            compiler.arg(object).args(&flags).args(["-lm", "-pthread"]).args(native::STACK_FLAG);
        link(job, &compiler, &linker, can_link_statically(&flags, &tokens), build)?;
        let names_a_library = flags.iter().any(|flag| flag.starts_with("-L"));
        Ok(!names_a_library && preprocess()? == preprocessed)
    })?;
    let mut prepared =
        native::prepared(&build, if job.options.sanitize { &SANITIZER_SETTINGS } else { &[] });
    prepared.input_file = input_file::find(&tokens);
    Ok(prepared)
}

/// Compilers take any single-byte or multi-byte encoding as it is, but not UTF-16.
fn readable_source(job: &Job) -> Result<PathBuf> {
    if job.bytes.starts_with(b"\xff\xfe") || job.bytes.starts_with(b"\xfe\xff") {
        job.stage("source/main", text::decode(&job.bytes))
    } else {
        Ok(job.path.clone())
    }
}

fn stage_catch_all(job: &Job) -> Result<PathBuf> {
    let includes: Vec<_> =
        CATCH_ALL.split_whitespace().map(|name| format!("#include <{name}>\n")).collect();
    job.stage("include/bits/stdc++.h", includes.concat())?;
    Ok(job.workspace.join("include"))
}

/// The preprocessed lines that come from no system header.
fn own_code(preprocessed: &str) -> String {
    let mut in_system_header = false;
    let lines = preprocessed.split_inclusive('\n').filter(|line| {
        let marker = line.strip_prefix("# ").and_then(|marker| marker.rsplit_once('"'));
        if let Some((_, marks)) = marker {
            in_system_header = marks.contains('3');
        }
        marker.is_none() && !in_system_header
    });
    lines.collect()
}

/// A static executable starts and forks faster. Sanitizers cannot be static, and threads crash in
/// a static glibc before 2.34.
fn can_link_statically(flags: &[String], tokens: &[Token]) -> bool {
    let uses_threads =
        ["thread", "jthread", "async", "pthread_create", "call_once"].map(Token::Word);
    cfg!(target_os = "linux")
        && !flags.iter().any(|flag| flag.starts_with("-fsanitize") || flag == "-fopenmp")
        && !tokens.iter().any(|token| uses_threads.contains(token))
}

/// The executable that decides verdicts has the stated flags and nothing else: linked statically, a
/// program with a global named `read` would break the C library. The resident one is the fastest.
fn link(
    job: &Job,
    compiler: &Launch,
    linker: &Launch,
    statically: bool,
    build: &Path,
) -> Result<()> {
    let plain = linker.arg("-o").arg(build.join(native::EXECUTABLE));
    job.compile(&plain, &job.workspace.join("main.o"))?;
    if let Some(runner) = native::runner_object(job, compiler)? {
        let resident = linker.arg("-o").arg(build.join(native::RESIDENT)).arg(runner);
        // A failed link leaves no file, which is how its failure is known.
        if !(statically && job.run(&resident.arg("-static"))?.succeeded) {
            job.run(&resident)?;
        }
    }
    Ok(())
}
