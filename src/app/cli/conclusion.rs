//! The last steps of every command that judges a program: say the verdict, and save the counterexample.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::args::Running;
use super::console::{Console, command_line, path_argument, path_word, shell_words};
use super::exit::Exit;
use crate::app::files::findings;
use crate::app::program::{Run, Source};
use crate::app::report::hunt::short_name;
use crate::app::report::{hunt as report, json, qualification, suggestion};
use crate::app::submission::{Submission, Trial};
use crate::app::suggest::Suggestion;
use crate::campaign::investigate::Failure;
use crate::input::section::with_plain_line_ends;
use crate::report::text::{Style, safe};
use crate::support::error::Result;

/// What the command that replays a counterexample repeats, and where that is saved.
pub(super) struct Invocation<'a> {
    pub puzzle: &'a Path,
    pub running: &'a Running,
    pub out: &'a Path,
}

pub(super) struct Conclusion {
    pub exit: Exit,
    pub saved: Option<String>,
    /// The same file, as a path.
    input: Option<PathBuf>,
    /// The fields for the notes, the warnings and what was saved.
    pub json: Value,
}

impl Invocation<'_> {
    pub fn conclude(
        &self,
        subject: &Submission<'_>,
        found: Option<&Failure<'_, Run>>,
        console: &Console,
        headline: impl FnOnce(&Style) -> String,
    ) -> Result<Conclusion> {
        let remarks = pass_on_notes(subject, console);
        console.text(|style| headline(style) + &report::refusals(subject, style))?;
        let (mut exit, mut saved) = (Exit::finding_if(found.is_some()), None);
        if let Some(found) = found {
            console.text(|style| {
                format!(
                    "\n{}\n",
                    report::counterexample(subject, found, report::Telling::Brief, style)
                )
            })?;
            // The finding is still worth reporting where it cannot be saved.
            match self.save(subject, &found.trial) {
                Ok((path, replay)) => {
                    console.text(|_| {
                        let path = safe(&path_word(&path));
                        format!("Saved: {path} and .ans\nReplay and inspect: {replay}\n")
                    })?;
                    saved = Some((path, replay));
                }
                Err(error) => {
                    console.error(&error);
                    exit = exit.max(Exit::of(&error));
                }
            }
        }
        let (input, replay): (Option<PathBuf>, _) = saved.unzip();
        let saved = input.as_deref().map(path_word);
        Ok(Conclusion {
            exit,
            json: json::with(remarks, json!({"saved": saved, "replay": replay})),
            saved,
            input,
        })
    }

    /// Gives the file's path, and the command that runs the program on it again.
    fn save(&self, subject: &Submission<'_>, trial: &Trial) -> Result<(PathBuf, String)> {
        let text = subject.judge.puzzle().format().write_input(&trial.input);
        let input =
            findings::keep(self.out, &short_name(subject), &text, Some(trial.expected.text()))?;
        let mut words = vec!["inspect".into(), path_argument(self.puzzle), path_argument(&input)];
        // The tolerant reader would mend its line ends, on which the failure may depend.
        words.extend((with_plain_line_ends(&text) != text).then(|| "--strict".into()));
        words.extend(self.running.words().map(OsString::from));
        match &subject.source {
            Source::File(path) | Source::Variant { of: path, .. } => {
                words.extend(["--program".into(), path_argument(path)]);
            }
            Source::Command(command) => {
                words.extend(["--".into()].into_iter().chain(command.clone()));
            }
        }
        Ok((input, command_line(words)))
    }
}

impl Conclusion {
    /// Shows an edit, and saves it beside the counterexample.
    pub fn offer(
        &self,
        subject: &Submission<'_>,
        edit: &Suggestion,
        console: &Console,
    ) -> Result<Exit> {
        console.text(|style| format!("\n{}", suggestion::text(subject, edit, style)))?;
        let (Some(input), Some(bytes), Some(source)) =
            (&self.input, &edit.patch.bytes, subject.source.path())
        else {
            return Ok(self.exit);
        };
        match findings::keep_patch(input, bytes) {
            Ok(patch) => {
                // Without it, `patch` takes carriage returns for damage.
                let flag = if bytes.contains(&b'\r') { " --binary" } else { "" };
                let command = shell_words([path_argument(source), path_argument(&patch)]);
                console
                    .text(|_| format!("To apply it: patch{flag} {command}\n"))
                    .map(|()| self.exit)
            }
            Err(error) => {
                console.error(&error);
                Ok(Exit::of(&error))
            }
        }
    }
}

/// Prints a program's notes and warnings, and gives them as JSON fields.
pub(super) fn pass_on_notes(subject: &Submission<'_>, console: &Console) -> Value {
    let name = subject.name();
    for note in subject.program().notes() {
        console.note(&format!("note: {name}: {note}"));
    }
    let warnings = subject.review_warnings();
    for warning in &warnings {
        let said = qualification::warning(subject, warning);
        console.warn(&format!("{name}: {said}\n{}", show_grid(subject, &warning.trial)));
    }
    json::remarks(subject, &warnings)
}

/// A warning's grid, or where it is saved if it is too long to print.
fn show_grid(subject: &Submission<'_>, trial: &Trial) -> String {
    const LONGEST_PRINTED: usize = 200;
    let text = subject.judge.puzzle().format().write_input(&trial.input);
    let noun = trial.input.noun();
    if text.len() <= LONGEST_PRINTED {
        return format!("The {noun}:\n{text}");
    }
    match findings::keep(
        &findings::cache(),
        &short_name(subject),
        &text,
        Some(trial.expected.text()),
    ) {
        Ok(path) => format!("The {noun} is saved as {}", path_word(&path)),
        Err(error) => format!("The {noun} could not be saved, but --json has it: {error}"),
    }
}
