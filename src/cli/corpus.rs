//! `corpus regen`, `check`, `list` and `add`.

use std::path::Path;

use rayon::prelude::*;
use serde_json::json;

use super::args::{Action, Add, CorpusDir, Which};
use super::console::Console;
use super::{Exit, args, catch_interrupts, export, input};
use crate::corpus::check::{check_cases, check_folder, other_corpora, strays_in_root};
use crate::corpus::choose::choose;
use crate::corpus::store::{Folder, save};
use crate::corpus::{Case, Origin, embedded};
use crate::error::{Error, Result};
use crate::explain::words::count;
use crate::explain::{Inspection, Suspect};
use crate::judge::{Judge, Named};
use crate::names::{is_file_name, to_file_name};
use crate::puzzle::Puzzle;
use crate::report::html::{self, Exhibit};
use crate::report::text::safe;
use crate::report::{json, listing};

pub(super) fn run(args: &args::Corpus, console: &Console) -> Result<Exit> {
    let dir = &args.corpus;
    match &args.action {
        Action::Regen(which) => regen(&judges(which)?, dir, console),
        Action::Check(which) => check(which, dir, console),
        Action::List { which, html } => list(which, html.as_deref(), dir, console),
        Action::Add(args) => add(args, dir, console),
        Action::Export(args) => export::run(args, dir, console),
    }
}

fn puzzles(which: &Which) -> Result<Vec<Named>> {
    match &which.puzzle {
        Some(name) => Ok(vec![Named::find(name)?]),
        None => Ok(Puzzle::built_in().iter().map(Named::BuiltIn).collect()),
    }
}

fn judges(which: &Which) -> Result<Vec<Judge>> {
    catch_interrupts()?;
    puzzles(which)?.into_iter().map(Named::into_judge).collect()
}

fn regen(judges: &[Judge], dir: &CorpusDir, console: &Console) -> Result<Exit> {
    let mut folders = Vec::new();
    for judge in judges {
        let folder = Folder::open(dir.root(), judge.puzzle())?;
        let added = folder.added()?;
        folders.push((folder, added));
    }
    console.note("searching; the corpus is written only when all of it has been found");
    let found = judges.par_iter().map(choose).collect::<Result<Vec<_>>>()?;
    for ((_, cases), mut found) in folders.iter_mut().zip(found) {
        // A case that a user added keeps its name.
        found.retain(|case| {
            cases.iter().all(|added| added.name.to_lowercase() != case.name.to_lowercase())
        });
        cases.splice(0..0, found);
    }
    let changed = save(&folders)?;
    console.text(|_| {
        let line = |(folder, cases): &(Folder<'_>, Vec<Case>)| {
            format!(
                "{}: {}\n",
                safe(&folder.path.display().to_string()),
                count(cases.len(), "case")
            )
        };
        format!(
            "{}{} changed.\n",
            folders.iter().map(line).collect::<String>(),
            count(changed, "file")
        )
    })?;
    let listed =
        judges.iter().zip(&folders).map(|(judge, (_, cases))| json::corpus(judge.puzzle(), cases));
    console.json(|| json!({"puzzles": listed.collect::<Vec<_>>(), "changed": changed}))?;
    Ok(Exit::Clean)
}

fn check(which: &Which, dir: &CorpusDir, console: &Console) -> Result<Exit> {
    let (mut checked, mut problems, mut on_disk) = (0, Vec::new(), false);
    for judge in judges(which)? {
        let (puzzle, folder) = (judge.puzzle(), Folder::open(dir.root(), judge.puzzle())?);
        let (cases, found) = if dir.dir.is_some() || folder.path.exists() || puzzle.theory.is_none()
        {
            on_disk = true;
            check_folder(&judge, &folder)?
        } else {
            console.note(&format!("checking the {} corpus inside gridiff", puzzle.name()));
            let cases = embedded(puzzle);
            (cases.len(), check_cases(&judge, &cases)?)
        };
        checked += cases;
        problems.extend(found);
    }
    if on_disk && which.puzzle.is_none() {
        problems.extend(strays_in_root(dir.root()));
    }
    if which.puzzle.is_none() {
        for folder in other_corpora(dir.root()) {
            let folder = folder.display();
            console.warn(&format!(
                "{folder} was not checked: name its puzzle file, as in `corpus check FILE`"
            ));
        }
    }
    console.text(|style| {
        let lines: String = problems.iter().map(|problem| safe(problem) + "\n").collect();
        let verdict = if problems.is_empty() {
            style.good("all is well")
        } else {
            style.bad(&count(problems.len(), "problem"))
        };
        format!("{lines}{} replayed: {verdict}.\n", count(checked, "case"))
    })?;
    console.json(|| json!({"cases": checked, "problems": problems}))?;
    Ok(Exit::finding_if(!problems.is_empty()))
}

fn list(which: &Which, page: Option<&Path>, dir: &CorpusDir, console: &Console) -> Result<Exit> {
    let named = puzzles(which)?;
    let corpora = named.iter().map(|named| Ok((named.puzzle(), dir.cases(named.puzzle())?)));
    let corpora = corpora.collect::<Result<Vec<_>>>()?;
    if corpora.iter().any(|(_, cases)| cases.is_empty()) {
        console.note("`gridiff corpus regen PUZZLE` makes a corpus for a puzzle file");
    }
    console.text(|style| {
        corpora
            .iter()
            .map(|(puzzle, cases)| listing::corpus(puzzle, cases, style))
            .collect::<Vec<_>>()
            .join("\n")
    })?;
    console.json(|| json!({"puzzles": corpora.iter().map(|(puzzle, cases)| json::corpus(puzzle, cases)).collect::<Vec<_>>()}))?;
    if let Some(path) = page {
        let exhibits = corpora.par_iter().flat_map(|(puzzle, cases)| {
            cases.par_iter().map(|case| {
                let suspect = puzzle
                    .fault(&case.name)
                    .map_or(Suspect::Unnamed, |fault| Suspect::Solver(fault.solver));
                let inspection = Inspection::with_answer(
                    puzzle,
                    case.grid(puzzle.format()),
                    case.answer.clone(),
                    suspect,
                );
                Exhibit { name: case.name.clone(), note: case.note.clone(), inspection }
            })
        });
        console.write_file(path, &html::gallery("The corpus", &exhibits.collect::<Vec<_>>()))?;
    }
    Ok(Exit::Clean)
}

fn add(args: &Add, dir: &CorpusDir, console: &Console) -> Result<Exit> {
    let named = Named::find(&args.puzzle)?;
    let after_file = || {
        to_file_name(
            &args.file.as_deref().and_then(Path::file_stem).unwrap_or_default().to_string_lossy(),
        )
    };
    let name = args.name.clone().unwrap_or_else(after_file);
    let given = input::read(named.puzzle(), args.file.as_deref(), &args.reading, console)?;
    catch_interrupts()?;
    let judge = named.into_judge()?;
    let (puzzle, folder) = (judge.puzzle(), Folder::open(dir.root(), judge.puzzle())?);
    // A new folder starts from the built-in cases, so that it passes `corpus check`.
    let mut cases = if folder.exists() { folder.cases()? } else { embedded(puzzle) };
    let (first_new, path) = (cases.len(), folder.path.clone());
    for (number, one) in (1..).zip(&given) {
        let name = if given.len() > 1 { format!("{name}-{number}") } else { name.clone() };
        is_file_name(&name).map_err(Error::Input)?;
        let answer = one.answer(&judge, console)?;
        cases.push(Case {
            note: args.note.clone(),
            ..Case::new(puzzle, name, Origin::Added, one.grid.clone(), answer)
        });
    }
    let added = cases[first_new..].to_vec();
    save(&[(folder, cases)])?;
    let line = |case: &Case| {
        safe(&format!(
            "Added {}.in; its answer is {}.",
            path.join(&case.name).display(),
            case.answer
        )) + "\n"
    };
    console.text(|_| added.iter().map(line).collect())?;
    console.json(|| json!({"puzzles": [json::corpus(puzzle, &added)]}))?;
    Ok(Exit::Clean)
}
