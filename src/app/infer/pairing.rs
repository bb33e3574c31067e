//! Tells inputs from answers by their names, and pairs them.

use std::path::{Path, PathBuf};

/// What marks a name as an input's or an answer's. The longer ones may be run into other words.
const INPUT_WORDS: [&str; 5] = ["inputs", "input", "입력", "in", "inp"];
const ANSWER_WORDS: [&str; 10] =
    ["outputs", "output", "answers", "answer", "expected", "출력", "정답", "out", "ans", "a"];

/// A name, and that of its folder, without the words that give its role.
struct Name {
    rest: Vec<String>,
    /// `None` if no word says.
    is_answer: Option<bool>,
}

impl Name {
    fn of(path: &Path) -> Self {
        let folder = path.parent().unwrap_or(path);
        let lower = |name: Option<&std::ffi::OsStr>| {
            name.unwrap_or_default().to_string_lossy().to_lowercase()
        };
        let mut text = format!("{}/{}", lower(folder.file_name()), lower(path.file_name()));
        for (words, short) in [(&INPUT_WORDS[..], " in "), (&ANSWER_WORDS[..], " out ")] {
            text = words
                .iter()
                .filter(|word| word.len() > 3)
                .fold(text, |text, word| text.replace(word, short));
        }
        let characters: Vec<_> = text.chars().collect();
        let kind = |character: &char| (character.is_alphabetic(), character.is_numeric());
        let words =
            characters.chunk_by(|a, b| kind(a) == kind(b)).filter(|word| word[0].is_alphanumeric());
        let mut name = Self {
            rest: vec![folder.with_file_name("").to_string_lossy().into_owned()],
            is_answer: None,
        };
        for word in words.map(String::from_iter) {
            // `a` is also the first problem of every contest.
            let is_answer = ANSWER_WORDS.contains(&&*word)
                && (word != "a" || text.strip_suffix(".a").is_some());
            if is_answer || INPUT_WORDS.contains(&&*word) {
                name.is_answer = Some(is_answer);
            }
            name.rest.extend(
                (!is_answer && !["in", "inp", "txt", "a"].contains(&&*word)).then_some(word),
            );
        }
        name
    }
}

pub(super) fn is_answer(path: &Path) -> bool {
    Name::of(path).is_answer == Some(true)
}

/// The inputs among `files`, each with its answer among `nearby` if it has one.
pub(super) fn pairs(files: &[PathBuf], nearby: &[PathBuf]) -> Vec<(PathBuf, Option<PathBuf>)> {
    let answers: Vec<_> =
        nearby.iter().filter(|path| is_answer(path)).map(|it| (Name::of(it).rest, it)).collect();
    let pair = |path: &PathBuf| {
        let name = Name::of(path);
        let mut fitting: Vec<_> =
            answers.iter().filter(|(rest, _)| *rest == name.rest).map(|it| it.1).collect();
        // `a.in` and `b.in` differ in a word that may have been taken for a role. And `.out` may be
        // what a program printed, where there is an `.ans` too.
        fitting.sort_by_key(|it| {
            (it.file_stem() != path.file_stem(), it.extension().is_none_or(|it| it != "ans"))
        });
        (path.clone(), fitting.first().map(|&answer| answer.clone()), name.is_answer.is_some())
    };
    let mut all: Vec<_> = files.iter().filter(|path| !is_answer(path)).map(pair).collect();
    // A file without a role is an input if it has an answer, or if no other file is one.
    if all.iter().any(|(_, answer, has_role)| *has_role || answer.is_some()) {
        all.retain(|(_, answer, has_role)| *has_role || answer.is_some());
    }
    all.into_iter().map(|(input, answer, _)| (input, answer)).collect()
}
