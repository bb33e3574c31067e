//! The `init` command.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::{Value, json};

use super::args;
use super::console::{Console, command_line, path_word};
use super::exit::Exit;
use super::signals::catch_interrupts;
use crate::app::files::staging;
use crate::app::infer::{Request, generated, infer};
use crate::app::reference::starter;
use crate::app::report::json;
use crate::input::Format;
use crate::report::failure;
use crate::report::text::safe;
use crate::support::error::{Error, Result};
use crate::support::words::{count, excerpt, list};

pub(super) fn run(args: &args::Init, console: &Console) -> Result<Exit> {
    if args.reference.is_empty() {
        starter(&args.dir, console)
    } else if args.generator.is_empty() {
        from_samples(args, console)
    } else {
        from_generator(args, console)
    }?;
    Ok(Exit::Clean)
}

/// Gives the JSON that lists the files.
fn write_new(files: &[(PathBuf, impl AsRef<[u8]>)]) -> Result<Value> {
    if let Some(path) = staging::first_clash(files) {
        return Err(Error::in_file(path, "exists already; nothing was written"));
    }
    staging::write_all(files)?;
    Ok(json!({"files": files.iter().map(|(path, _)| path_word(path)).collect::<Vec<_>>()}))
}

fn starter(folder: &Path, console: &Console) -> Result<()> {
    let written = write_new(&starter::files(folder))?;
    let [puzzle, wrong] =
        [starter::PUZZLE_FILE, starter::WRONG_SOLUTION].map(|file| path_word(&folder.join(file)));
    console.text(|_| {
        let hunt = command_line(["hunt", &puzzle, &wrong]);
        format!(
            "Wrote {}, with a reference, a sample and a wrong solution. Try:\n  {hunt}\n",
            safe(&puzzle)
        )
    })?;
    console.json(|| written)
}

fn from_samples(args: &args::Init, console: &Console) -> Result<()> {
    catch_interrupts()?;
    // Nobody should answer questions for a file that cannot be written.
    let file = args.dir.join(starter::PUZZLE_FILE);
    let is_asking = console.is_watched() && io::stdin().is_terminal() && !file.exists();
    let ask = |question: &str| ask(question, console);
    let inferred = infer(&Request {
        folder: &args.dir,
        from: &args.from,
        references: &args.reference,
        limits: &args.limit,
        ask: is_asking.then_some(&ask),
    })?;
    let written = write_new(&inferred.files)?;
    let left_out: Vec<_> = inferred.left_out.iter().map(|path| path_word(path)).collect();
    if !left_out.is_empty() {
        console
            .warn(&format!("left out, as no input and no input's answer: {}", left_out.join(", ")));
    }
    inferred.doubts.iter().for_each(|doubt| console.warn(doubt));
    if inferred.example.is_none() {
        console.warn("the reference answered no generated input, so a guess is probably wrong");
    }
    console.text(|style| {
        let checked = match inferred.checked {
            0 => "No answer was beside them, so the reference gave those.".to_owned(),
            checked => {
                format!("The reference agrees with the {} beside them.", count(checked, "answer"))
            }
        };
        let (file, samples) =
            (safe(&path_word(&inferred.files[0].0)), count(inferred.samples, "sample"));
        let mut parts = vec![style.wrap(&format!("Wrote {file} from {samples}. {checked}"), 0)];
        parts.extend(inferred.example.iter().map(|(input, answer)| {
            let answer = safe(&excerpt(&answer.line()));
            format!(
                "A generated input, which the reference answers with {answer}:\n{}",
                input.trim_end()
            )
        }));
        let unlimited: Vec<_> = inferred.unlimited.iter().map(|name| format!("`{name}`")).collect();
        let limits = (!unlimited.is_empty()).then(|| {
            format!(" They show no limits for {}, which --limit NAME=MIN..MAX gives.", list(&unlimited))
        });
        let advice = if inferred.is_confirmed {
            "Now try:".to_owned()
        } else {
            format!(
                "The format is a guess that goes beyond the samples.{} Until you have checked each GUESS in \
                 the file and deleted `inferred`, a program that fails only `differs`. Try:",
                limits.unwrap_or_default()
            )
        };
        let hunt = command_line(["hunt", &path_word(&args.dir), "SOURCE"]);
        parts.push(format!("{}\n  {hunt}\n", style.wrap(&advice, 0)));
        parts.join("\n\n")
    })?;
    let example = inferred.example.as_ref().map(|(input, _)| input);
    console.json(|| {
        json::with(
            written,
            json!({"example": example, "doubts": inferred.doubts, "left_out": left_out}),
        )
    })
}

/// The line that the user types. It is read on another thread, so that Ctrl-C need not wait for it.
fn ask(question: &str, console: &Console) -> Result<Option<String>> {
    console.print(&question.split('\n').map(safe).collect::<Vec<_>>().join("\n"))?;
    let reading = std::thread::spawn(|| io::stdin().lines().next()?.ok());
    while !reading.is_finished() {
        Error::unless_interrupted()?;
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(reading.join().ok().flatten())
}

fn from_generator(args: &args::Init, console: &Console) -> Result<()> {
    catch_interrupts()?;
    let parts = generated::Parts {
        references: &args.reference,
        generators: &args.generator,
        validator: args.validator.as_ref(),
        samples: &args.from,
    };
    let generated::Written { files, tried, example: (input, answer) } =
        generated::write(&args.dir, &parts)?;
    let (written, format) = (write_new(&files)?, Format::verbatim());
    if tried == 1 {
        console.warn(
            "the generator printed the same input for every seed, which is its first argument",
        );
    }
    console.text(|style| {
        let (file, answer) = (safe(&path_word(&files[0].0)), safe(&excerpt(&answer.line())));
        let (tried, input) = (count(tried, "generated input"), failure::input(&format, &input));
        let wrote = format!("Wrote {file}. The reference answered {tried}, and this one with {answer}:");
        let unshrunk = args.validator.is_none().then_some(" Without a validator, a failing input is not shrunk.");
        let advice = format!(
            "Put the statement's limits into the file, and a checker if many outputs are right.{} Then try:",
            unshrunk.unwrap_or_default()
        );
        let hunt = command_line(["hunt", &path_word(&args.dir), "SOURCE"]);
        format!("{}\n{input}\n{}\n  {hunt}\n", style.wrap(&wrote, 0), style.wrap(&advice, 0))
    })?;
    console
        .json(|| json::with(written, json!({"example": format.write_input(&input), "doubts": []})))
}
