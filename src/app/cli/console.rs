//! Prints results on standard output, and progress, notes and errors on standard error.

use std::ffi::{OsStr, OsString};
use std::fmt::Write as _;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::Value;

use super::args::Global;
use crate::app::reference::Named;
use crate::report::text::{Style, safe};
use crate::support::error::{Error, Result};

pub(super) struct Console {
    pub json: bool,
    pub style: Style,
}

impl Console {
    pub fn new(global: &Global) -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
        let unicode = locale.to_lowercase().replace('-', "").contains("utf8");
        let measured =
            || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
        let width = set("COLUMNS").and_then(|columns| columns.parse().ok()).or_else(measured);
        let style = Style {
            width: width.unwrap_or(Style::PLAIN.width).clamp(20, 1000),
            color: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            ascii: global.ascii || !unicode,
        };
        Self { json: global.json, style }
    }

    /// Whether somebody reads the text as it comes.
    pub fn is_watched(&self) -> bool {
        !self.json && io::stdout().is_terminal()
    }

    /// Prints this unless JSON was asked for.
    pub fn text(&self, text: impl FnOnce(&Style) -> String) -> Result<()> {
        if self.json { Ok(()) } else { self.print(&text(&self.style)) }
    }

    /// Prints this if JSON was asked for.
    pub fn json(&self, value: impl FnOnce() -> Value) -> Result<()> {
        if self.json { self.print(&format!("{}\n", inert(&value().to_string()))) } else { Ok(()) }
    }

    pub fn print(&self, text: &str) -> Result<()> {
        let choice = if self.style.color { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        let mut out = AutoStream::new(io::stdout().lock(), choice);
        match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
            // The reader has seen all that it wants; the exit code still tells the result.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Error::writing(Path::new("standard output"), &error))
            }
            _ => Ok(()),
        }
    }

    #[expect(clippy::unused_self, reason = "all output goes through the console")]
    pub fn note(&self, text: &str) {
        let lines: Vec<_> = text.lines().map(|line| safe(&line.replace('\t', "    "))).collect();
        // There is nowhere left to report a failure to report.
        let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
    }

    pub fn warn(&self, text: &str) {
        self.note(&format!("warning: {text}"));
    }

    /// Finds a puzzle, and passes on the warnings about its file.
    pub fn find_puzzle(&self, name: &Path) -> Result<Named> {
        let named = Named::find(name)?;
        named.warnings().iter().for_each(|warning| self.warn(warning));
        Ok(named)
    }

    pub fn error(&self, error: &Error) {
        self.note(&format!("error: {error}"));
    }

    /// Drawn only on a terminal, and gone when dropped.
    pub fn progress(&self, label: &str, total: Option<u64>) -> ProgressBar {
        let template = match total {
            Some(_) => "{prefix} [{wide_bar}] {percent}%, {eta} left",
            None => "{prefix} {human_pos} runs, {elapsed}",
        };
        let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let label: String = safe(label).chars().take(self.style.width / 3).collect();
        bar.with_style(style.progress_chars("=> "))
            .with_prefix(label)
            .with_finish(ProgressFinish::AndClear)
    }

    /// As [`Self::progress`], for work that is not counted.
    #[expect(clippy::unused_self, reason = "all output goes through the console")]
    pub fn spinner(&self, label: &'static str) -> ProgressBar {
        let spinner = ProgressBar::new_spinner().with_message(label);
        spinner.enable_steady_tick(std::time::Duration::from_millis(100));
        spinner.with_finish(ProgressFinish::AndClear)
    }

    pub fn write_file(&self, path: &Path, text: &str) -> Result<()> {
        crate::app::files::staging::write_through(path, text)?;
        self.note(&format!("wrote {}", path.display()));
        Ok(())
    }
}

/// JSON may hold some control characters as they are, and it too is printed on terminals.
pub(super) fn inert(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for character in json.chars() {
        if character > '~' && safe(character.encode_utf8(&mut [0; 4])).len() != character.len_utf8()
        {
            let _ = write!(text, "\\u{:04x}", u32::from(character));
        } else {
            text.push(character);
        }
    }
    text
}

/// A command that can be pasted into a shell.
pub(super) fn command_line(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    format!("gridiff {}", shell_words(words))
}

pub(super) fn shell_words(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let quote = |word: &OsStr| match word.to_str().filter(|word| safe(word) == *word) {
        Some(word) => shlex::try_quote(word).map_or_else(|_| safe(word), Into::into),
        // Shells that know `$'...'` turn these escapes back into the name.
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    };
    let words: Vec<_> = words.into_iter().map(|word| quote(word.as_ref())).collect();
    words.join(" ")
}

/// A path as an argument that no command takes for a flag.
pub(super) fn path_argument(path: &Path) -> OsString {
    let is_like_a_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    Path::new(if is_like_a_flag { "." } else { "" }).join(path).into()
}

/// The same, to show.
pub(super) fn path_word(path: &Path) -> String {
    crate::support::names::path_text(path_argument(path).as_ref())
}
