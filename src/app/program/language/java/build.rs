//! Builds Java.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::function::{self, Wrapped};
use super::jvm::{self, NO_PERF_FILE};
use super::outline::{self, TOP_LEVEL_TYPES};
use crate::app::program::cache::Key;
use crate::app::program::error::{ProgramError, Result};
use crate::app::program::language::function::Function;
use crate::app::program::language::job::Job;
use crate::app::program::language::prepared::{Isolation, Prepared, RunnerCommand};
use crate::app::program::language::syntax::Syntax;
use crate::app::program::process::CommandLine;
use crate::app::program::tool::{self, Tool};
use crate::support::encoding::decode;
use crate::support::online_judge::OnlineJudge;

/// The file in a build that names another of the user's files, if the source needs one.
const NEIGHBOUR: &str = "neighbour.txt";
const JDK: &str = "a JDK (`apt install default-jdk`, or `brew install openjdk`)";
const COMPILER: Tool = Tool { variable: "JAVAC", names: &["javac"], install: JDK };
const VIRTUAL_MACHINE: Tool = Tool { variable: "JAVA", names: &["java"], install: JDK };

const RUNNER_SOURCES: [(&str, &str); 2] = [
    ("runner/Runner.java", include_str!("Runner.java")),
    ("runner/ClassPatcher.java", include_str!("ClassPatcher.java")),
];

/// The JVM takes the encoding of class and file names from the locale, and from no flag.
const UTF8_LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

const COMPILER_FLAGS: [&str; 9] = [
    "-J-XX:-UsePerfData",
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-J-Duser.language=en",
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-proc:none",
    // The default way to join strings is linked anew, slowly, in every run.
    "-XDstringConcat=inline",
];

/// Errors of types and of flow in one go.
const ALL_ERRORS: [&str; 3] = ["-Xmaxerrs", "10000", "-XDshould-stop.ifError=FLOW"];

/// The runner's classes live for one input: the optimising compiler would never pay, and neither
/// would verifying each time what `javac` has just written.
const RUNNER_FLAGS: [&str; 4] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:TieredStopAtLevel=1",
    "-XX:-BytecodeVerificationRemote",
];

struct Jdk {
    javac: CommandLine,
    java: CommandLine,
    home: String,
    version: String,
}

impl Jdk {
    fn find(job: &Job) -> Result<Self> {
        let javac = COMPILER.find()?;
        // The `java` on the path may be too old for the compiler's classes; its own never is.
        let own = javac
            .program
            .canonicalize()
            .ok()
            .and_then(|javac| tool::locate(javac.with_file_name("java")));
        let mut java = match own {
            Some(own) if !VIRTUAL_MACHINE.is_named_by_user() => CommandLine::new(own),
            _ => VIRTUAL_MACHINE.find()?,
        };
        let question = java.args([NO_PERF_FILE, "-Xint", "-XshowSettings:properties", "-version"]);
        let answer = tool::ask(&question, job.workspace)?;
        let property = |name| tool::property(&answer, name).unwrap_or_default();
        // A version manager's shim is slow, and chooses by the working directory.
        if !VIRTUAL_MACHINE.is_named_by_user() {
            java = tool::locate(Path::new(property("java.home")).join("bin/java"))
                .map_or(java, CommandLine::new);
        }
        Ok(Self {
            javac: javac.env("LC_ALL", UTF8_LOCALE).args(COMPILER_FLAGS),
            java: java.env("LC_ALL", UTF8_LOCALE),
            home: property("java.home").to_owned(),
            version: property("java.runtime.version").to_owned(),
        })
    }

    fn key(&self, sources: &impl std::hash::Hash) -> Key {
        Key::of(&(tool::fingerprint(&self.javac), &self.home, &self.version, sources))
    }

    /// The class path is given so that `javac` finds nothing in the working directory.
    fn compiler_into(&self, build: &Path) -> CommandLine {
        self.javac.arg("-cp").arg(build).arg("-d").arg(build)
    }
}

/// The class that a judge starts, if it does not take any.
fn class_started_on(judge: OnlineJudge) -> Option<&'static str> {
    match judge {
        OnlineJudge::Swea => Some("Solution"),
        OnlineJudge::Baekjoon | OnlineJudge::AtCoder => Some("Main"),
        _ => None,
    }
}

pub(super) fn prepare(job: &Job, function: Option<&Function>) -> Result<Prepared> {
    let jdk = Jdk::find(job)?;
    let flags = job.flags(&format!("-Dfile.encoding=UTF-8 {}", job.defines("=1")));
    // A short stack trace keeps the exception within the part of standard error that is shown.
    let java =
        jvm::bounded(job, &jdk.java.arg("-XX:MaxJavaStackTraceDepth=12").args(&flags), &flags)?;
    let Wrapped { code, companions, java } = match function {
        Some(function) => function::wrap(job, function, &java)?,
        None => Wrapped { code: job.syntax.code.clone(), companions: Vec::new(), java },
    };
    let syntax = job.syntax.of(code);
    let file = format!("{}.java", outline::file_stem(&syntax));
    let classes = compile(job, &jdk, &syntax, &file, &companions)?;

    let mut prepared = Prepared::default();
    let main_class = if let Some(function) = function {
        function.refuse_attempts(job, &mut prepared);
        function::MAIN_CLASS.to_owned()
    } else {
        let judges = class_started_on(job.judge());
        let class = outline::main_class(&syntax, judges.unwrap_or("Main"));
        let class = class.ok_or_else(|| ProgramError::Compile {
            path: job.name.to_owned(),
            message: "no class has a `public static void main(String[] args)`".to_owned(),
        })?;
        if let Some(judges) = judges.filter(|&judges| judges != class) {
            prepared
                .refusals
                .push(format!("needs the class `{judges}`, and this one is `{class}`"));
        }
        outline::qualified(&syntax, &class)
    };
    if let Ok(name) = fs::read_to_string(classes.join(NEIGHBOUR)) {
        prepared.needs_neighbour(&name);
    }
    prepared.fresh = java.arg("-cp").arg(&classes).arg(&main_class);
    if !job.options.fresh {
        match build_runner(job, &jdk) {
            Ok(runner) => {
                let java = java.args(RUNNER_FLAGS).arg("-cp").arg(runner).arg("gridiff.Runner");
                let line = java.arg(&classes).arg(main_class);
                prepared.runners.push(RunnerCommand { line, isolation: Isolation::Reload });
            }
            Err(ProgramError::Compile { .. }) => {
                prepared.why_no_runner =
                    Some("this JDK cannot compile the resident runner".to_owned());
            }
            Err(error) => return Err(error),
        }
    }
    Ok(Prepared {
        build: Some(classes),
        runtime: Some(format!("Java {}", jdk.version)),
        sets_own_stack: true,
        copy: Some(file.into()),
        ..prepared
    })
}

/// Gives the folder of the classes.
fn compile(
    job: &Job,
    jdk: &Jdk,
    syntax: &Syntax,
    file: &str,
    companions: &[(&str, &str)],
) -> Result<PathBuf> {
    let neighbours = mentioned_neighbours(job, syntax);
    job.cache.get(&jdk.key(&(&syntax.code, &neighbours, companions)), |build| {
        let source = job.stage(format!("source/{file}"), &syntax.code)?;
        let companions = companions.iter().map(|(name, code)| job.stage(name, code));
        let companions = companions.collect::<Result<Vec<_>>>()?;
        let all_errors = ALL_ERRORS.iter().filter(|_| job.options.is_instrumented);
        let compiler = jdk.compiler_into(build).args(all_errors).arg(&source).args(companions);
        // Alone first, as on the judge: a neighbour's `Queue` would hide `java.util.Queue`.
        let mut output = job.run(&compiler)?;
        let lacks_a_name = !output.succeeded && output.text.contains("cannot find symbol");
        if let Some(first) = neighbours.keys().next().filter(|_| lacks_a_name) {
            let copies = neighbours
                .iter()
                .map(|(name, code)| job.stage(format!("source/{name}.java"), code));
            output = job.run(&compiler.args(copies.collect::<Result<Vec<_>>>()?))?;
            job.stage(build.join(NEIGHBOUR), format!("{first}.java"))?;
        }
        job.require_success(&output, &source).map(|()| true)
    })
}

fn build_runner(job: &Job, jdk: &Jdk) -> Result<PathBuf> {
    job.cache.get(&jdk.key(&RUNNER_SOURCES), |build| {
        let sources = RUNNER_SOURCES
            .iter()
            .map(|(name, code)| job.stage(name, code))
            .collect::<Result<Vec<_>>>()?;
        job.compile(&jdk.compiler_into(build).args(&sources), &sources[0]).map(|()| true)
    })
}

/// The sources in the same folder whose names the code mentions and does not declare, and those
/// that they mention in turn.
fn mentioned_neighbours(job: &Job, syntax: &Syntax) -> BTreeMap<String, String> {
    let (mut found, mut declared) = (BTreeMap::new(), Vec::new());
    let mut pending = vec![syntax.of(&syntax.code)];
    while let Some(syntax) = pending.pop() {
        declared.extend(syntax.texts(TOP_LEVEL_TYPES).map(str::to_owned));
        for name in syntax.texts("[(identifier) (type_identifier)] @it") {
            if !declared.iter().any(|known| known == name)
                && !found.contains_key(name)
                && let Ok(bytes) = fs::read(job.folder().join(format!("{name}.java")))
                && let neighbour = syntax.of(decode(&bytes))
                && neighbour.texts(TOP_LEVEL_TYPES).any(|own| own == name)
            {
                found.insert(name.to_owned(), neighbour.code.clone());
                pending.push(neighbour);
            }
        }
    }
    found
}
