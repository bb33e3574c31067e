//! Builds C and C++.

use std::fs;
use std::path::{Path, PathBuf};

use super::definition::Language;
use super::function::{self, Function};
use super::job::Job;
use super::prepared::Prepared;
use super::{c_compat, native};
use crate::encoding::decode;
use crate::program::cache::Key;
use crate::program::error::{ProgramError, Result, TryingTo};
use crate::program::input_file;
use crate::program::lexer::{self, Comments};
use crate::program::process::CommandLine;
use crate::program::tool::{self, Tool};

pub(super) const C: Language = Language {
    name: "C",
    extensions: &["c"],
    allowance: |all| all.native,
    managed: false,
    can_sanitize: true,
    function_style: None,
    prepare: |job, _| {
        prepare(
            job,
            &C_COMPILER.find()?,
            &readable_source(job)?,
            "c",
            "-std=gnu11",
            c_compat::C_FLAGS,
        )
    },
};

pub(super) const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    function_style: Some(function::cpp::STYLE),
    prepare: prepare_cpp,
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
        "detect_leaks=0:alloc_dealloc_mismatch=0:quarantine_size_mb=16:abort_on_error=0:handle_abort=1:color=never",
    ),
    ("LSAN_OPTIONS", "detect_leaks=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:abort_on_error=0:color=never"),
];

/// A linker that lacks the sanitizers names one of these.
const SANITIZER_FILES: [&str; 3] = ["-lasan", "libasan", "libclang_rt"];
/// An object file that starts threads names one of these.
const THREAD_SYMBOLS: [&str; 4] = ["pthread_create", "pthread_once", "thrd_create", "_ZNSt6thread"];
/// In the build of a program that the judge links statically and this system could not: why not.
const STATIC_FAILURE: &str = "static-failure.txt";

/// Tries each kind of C++ that the judge takes. If none compiles, the error is that of the first.
fn prepare_cpp(job: &Job, function: Option<&Function>) -> Result<Prepared> {
    let source = match function {
        Some(function) => job.stage("source/main", function::cpp::source(job, function)?)?,
        None => readable_source(job)?,
    };
    let (usual, dialects) = (CPP_COMPILER.find()?, job.judge().cpp_dialects);
    let clang = tool::locate("clang++").map(CommandLine::new);
    let clang = clang.filter(|_| job.judge().uses_clang && !CPP_COMPILER.is_named_by_user());
    let attempt =
        |compiler, dialect| prepare(job, compiler, &source, "c++", dialect, c_compat::CPP_FLAGS);
    let first = attempt(&usual, dialects[0]);
    if !matches!(first, Err(ProgramError::Compile { .. })) || job.options.flags.is_some() {
        return first;
    }
    let compilers = [&usual].into_iter().chain(&clang);
    let attempts =
        compilers.flat_map(|compiler| dialects.iter().map(move |kind| (compiler, *kind)));
    let mut others = attempts.skip(1).map(|(compiler, dialect)| attempt(compiler, dialect));
    others.find(|built| matches!(built, Ok(_) | Err(ProgramError::Interrupted))).unwrap_or(first)
}

fn prepare(
    job: &Job,
    compiler: &CommandLine,
    source: &Path,
    language: &str,
    dialect: &str,
    lenient: &[&str],
) -> Result<Prepared> {
    let version = tool::ask(&compiler.arg("--version"), job.workspace)?;
    let defines = job.judge().defines.iter().map(|name| format!("-D{name}"));
    let judges = ["-O2"].into_iter().chain(dialect.split(' ')).map(String::from).chain(defines);
    let mut flags = job.flags(&judges.collect::<Vec<_>>());
    if job.sanitized {
        flags.extend(SANITIZER_FLAGS.map(String::from));
    }
    let compile = |command: &CommandLine| {
        let mut output = job.run(command)?;
        output.text = c_compat::without_remarks_on(lenient, &output.text);
        job.require_success(&output, source)
    };
    let front_end = compiler.args(lenient).args(&flags).arg("-iquote").arg(job.folder());
    let front_end =
        front_end.arg("-idirafter").arg(stage_catch_all(job)?).args(["-x", language]).arg(source);

    // The preprocessed text covers every header and macro, so a key made from it cannot be stale.
    let preprocess = || {
        let output = job.workspace.join("preprocessed");
        compile(&front_end.args(["-E", "-o"]).arg(&output))?;
        let bytes = fs::read(output).trying_to("read the preprocessor's output")?;
        Ok(decode(&bytes).replace(&*job.workspace.to_string_lossy(), ""))
    };
    let preprocessed = preprocess()?;
    let own_code = own_code(&preprocessed);
    let tokens = lexer::tokens(&own_code, Comments::Slashes);
    // A library or object file among the flags is an ingredient too.
    let libraries: Vec<_> = flags.iter().map(|flag| fs::read(flag).ok()).collect();
    let statically = links_statically(job);
    let key = Key::of(&(
        tool::fingerprint(compiler),
        version,
        &flags,
        statically,
        libraries,
        native::RUNNER_SOURCE,
        &preprocessed,
    ));

    let build = job.cache.get(&key, |build| {
        let object = job.workspace.join("main.o");
        compile(&front_end.args(["-c", "-o"]).arg(&object))?;
        link(job, compiler, &object, &flags, statically, build)?;
        let names_a_library = flags.iter().any(|flag| flag.starts_with("-L"));
        Ok(!names_a_library && preprocess()? == preprocessed)
    })?;
    let mut prepared =
        native::prepared(&build, if job.sanitized { &SANITIZER_SETTINGS } else { &[] });
    if let Ok(cause) = fs::read_to_string(build.join(STATIC_FAILURE)) {
        prepared.notes.push(format!("the judge links with -static, which failed here: {cause}"));
    }
    prepared.input_file = input_file::find(&tokens);
    Ok(prepared)
}

/// Compilers take any single-byte or multi-byte encoding as it is, but not UTF-16.
fn readable_source(job: &Job) -> Result<PathBuf> {
    if job.bytes.starts_with(b"\xff\xfe") || job.bytes.starts_with(b"\xfe\xff") {
        job.stage("source/main", decode(&job.bytes).as_bytes())
    } else {
        Ok(job.path.clone())
    }
}

fn stage_catch_all(job: &Job) -> Result<PathBuf> {
    job.stage("include/bits/stdc++.h", c_compat::catch_all_header())?;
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

/// Neither macOS nor a sanitizer can do it.
fn links_statically(job: &Job) -> bool {
    let is_asked = job.judge().links_statically && job.options.flags.is_none();
    is_asked && cfg!(target_os = "linux") && !job.sanitized
}

/// Threads crash in a static executable whose libraries were made for a glibc before 2.34.
fn starts_threads(object: &Path) -> Result<bool> {
    let bytes = fs::read(object).trying_to("read the compiler's output")?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(THREAD_SYMBOLS.iter().any(|symbol| text.contains(symbol)))
}

/// Links the executable that decides verdicts, and then the resident one in the same way, so that
/// a global named `read` breaks the C++ library in both or in neither.
fn link(
    job: &Job,
    compiler: &CommandLine,
    object: &Path,
    flags: &[String],
    statically: bool,
    build: &Path,
) -> Result<()> {
    let linker = |objects: &[&Path], output: &str| {
        let linker = compiler.args(objects).args(flags).args(["-lm", "-pthread"]);
        linker.args(native::STACK_FLAG).arg("-o").arg(build.join(output))
    };
    let main = linker(&[object], native::EXECUTABLE);
    let statically = statically && !starts_threads(object)?;
    let attempt = statically.then(|| job.run(&main.arg("-static"))).transpose()?;
    let is_static = attempt.as_ref().is_some_and(|output| output.succeeded);
    if !is_static {
        let output = job.run(&main)?;
        if !output.succeeded
            && job.judge().sanitizes
            && SANITIZER_FILES.iter().any(|file| output.text.contains(file))
        {
            let advice = "install the compiler's sanitizer libraries, or do without them by --flags '-O2 -std=gnu++20'";
            let (judge, library) = (job.judge().name, "AddressSanitizer");
            return Err(ProgramError::MissingLibrary { judge, library, advice: advice.to_owned() });
        }
        job.require_success(&output, object)?;
    }
    if let Some(output) = attempt.filter(|_| !is_static) {
        let cause = output.text.lines().find(|line| !line.ends_with(':')).unwrap_or_default();
        let cause = cause.replace(&*object.to_string_lossy(), &job.name.to_string_lossy());
        fs::write(build.join(STATIC_FAILURE), cause).trying_to("write the build")?;
    }
    if let Some(runner) = native::runner_object(job, compiler)? {
        // The runner is first because the linker of macOS runs constructors in this order.
        let resident = linker(&[&runner, object], native::RESIDENT);
        // A failed link leaves no file, which is how its failure is known.
        job.run(&resident.args(is_static.then_some("-static")))?;
    }
    Ok(())
}
