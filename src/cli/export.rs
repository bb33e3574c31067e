//! `corpus export`.

use serde_json::json;

use super::args::{CorpusDir, Export, ExportFormat};
use super::console::{Console, path_word};
use super::{Exit, catch_interrupts};
use crate::corpus::choose::choose;
use crate::corpus::export::{self, Layout};
use crate::corpus::{Origin, check};
use crate::error::{Error, Result};
use crate::explain::words::count;
use crate::judge::Named;
use crate::program::Source;
use crate::report::text::{Table, safe};
use crate::search::subject::Subject;
use crate::search::suite;
use crate::staging;

pub(super) fn run(args: &Export, dir: &CorpusDir, console: &Console) -> Result<Exit> {
    catch_interrupts()?;
    let judge = Named::find(&args.puzzle)?.into_judge()?;
    let puzzle = judge.puzzle();
    let build = |path: &std::path::PathBuf| args.running.build(&judge, Source::File(path.clone()));
    let subjects = args.against.iter().map(build).collect::<Result<Vec<_>>>()?;
    let mut cases = dir.cases(puzzle)?;
    if cases.iter().all(|case| case.origin == Origin::Added) {
        cases.splice(0..0, choose(&judge)?);
    }
    // A stale answer in a test would accuse right programs.
    if let Some(problem) = check::wrong_answers(&judge, &cases)?.first() {
        return Err(Error::input(format!("{problem}; `gridiff corpus regen` renews the corpus")));
    }
    export::add_telling_images(puzzle, &mut cases);
    export::mark_samples(&mut cases);
    let mut kills = Vec::new();
    if !subjects.is_empty() {
        let search = (args.searching.seed.or_fresh(console), args.searching.budget());
        kills = suite::strengthen(&mut cases, &subjects, search, args.minimal)?;
    }
    if args.minimal {
        suite::minimise(&mut cases, &kills);
    }
    let layout = match args.format {
        ExportFormat::Oj => Layout::Oj,
        ExportFormat::Kattis => Layout::Kattis,
    };
    let files = export::files(puzzle, &cases, layout, &args.out);
    if let Some(path) = staging::first_clash(&files).filter(|_| !args.force) {
        return Err(Error::in_file(
            path,
            "exists already, so nothing was written; --force replaces it",
        ));
    }
    Error::unless_interrupted()?;
    staging::write_all(&files)?;
    let killer = |killers: &suite::Kills| {
        killers.iter().find(|name| cases.iter().any(|case| case.name == **name)).cloned()
    };
    let results: Vec<_> =
        subjects.iter().map(Subject::name).zip(kills.iter().map(killer)).collect();
    for (name, _) in results.iter().filter(|(_, killer)| killer.is_none()) {
        console
            .warn(&format!("{name} passes every test, and the hunt found no grid that fails it"));
    }
    console.text(|style| {
        let mut table = Table::new(&["program", "fails on"]);
        for (name, killer) in &results {
            table.row([safe(name), killer.as_deref().map_or_else(|| style.bad("nothing"), safe)]);
        }
        let table = if results.is_empty() { String::new() } else { table.render(style) + "\n" };
        format!("{table}Wrote {} to {}.\n", count(cases.len(), "test"), safe(&path_word(&args.out)))
    })?;
    console.json(|| {
        let programs: Vec<_> = results
            .iter()
            .map(|(name, killer)| json!({"name": name, "fails_on": killer}))
            .collect();
        json!({"puzzles": [crate::report::json::corpus(puzzle, &cases)], "programs": programs})
    })?;
    Ok(Exit::Clean)
}
