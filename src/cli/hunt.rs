//! `hunt`.

use serde_json::{Value, json};

use super::args;
use super::console::Console;
use super::exit::Exit;
use super::programs::{Saved, pass_on_notes};
use super::signals::catch_interrupts;
use crate::campaign::hunt::{Search, hunt};
use crate::campaign::submission::{Submission, name_of};
use crate::corpus::{Case, Origin, choose, telling};
use crate::error::{Error, Result};
use crate::judge::Judge;
use crate::program::Source;
use crate::report::text::safe;
use crate::report::{hunt as report, json};

struct Campaign<'a> {
    args: &'a args::Hunt,
    console: &'a Console,
    corpus: &'a [Case],
    seed: u64,
    programs: Vec<Value>,
    errors: Vec<Value>,
    rows: Vec<Vec<String>>,
    exit: Exit,
}

pub(super) fn run(args: &args::Hunt, console: &Console) -> Result<Exit> {
    catch_interrupts()?;
    let (named, mut corpus) = args.running.open(&args.puzzle, &args.corpus, console)?;
    let judge = named.into_judge()?;
    if corpus.iter().all(|case| case.origin != Origin::Sample) {
        corpus.splice(0..0, choose::samples(&judge)?);
    }
    let mut sources: Vec<_> = args.sources.iter().cloned().map(Source::File).collect();
    sources.extend((!args.command.is_empty()).then(|| Source::Command(args.command.clone())));
    let seed = args.searching.seed.or_fresh(console);
    let (programs, errors, rows) = Default::default();
    let mut campaign = Campaign {
        args,
        console,
        corpus: &corpus,
        seed,
        programs,
        errors,
        rows,
        exit: Exit::Clean,
    };
    let several = sources.len() > 1;
    for source in sources.into_iter().take_while(|_| !crate::interrupt::requested()) {
        campaign.take_on(&judge, source, several)?;
    }
    let Campaign { programs, errors, rows, exit, .. } = campaign;
    if several {
        console.text(|style| report::table(rows, style))?;
    }
    console.json(|| json!({"puzzle": judge.puzzle().name(), "seed": seed, "programs": programs, "errors": errors}))?;
    Ok(exit)
}

impl Campaign<'_> {
    fn take_on(&mut self, judge: &Judge, source: Source, several: bool) -> Result<()> {
        let name = name_of(&source);
        match self.args.running.build(judge, source) {
            Ok(subject) => self.hunt(&subject)?,
            Err(Error::Interrupted) => return Ok(()),
            // One file that does not compile must not keep a whole class from its results.
            Err(error) if several => {
                self.fail(&error);
                self.errors.push(json!({"name": name, "error": error.to_string()}));
                self.rows.push(vec![safe(&name), "could not run".to_owned()]);
            }
            Err(error) => return Err(error),
        }
        self.console.text(|_| if several { "\n" } else { "" }.to_owned())
    }

    fn fail(&mut self, error: &Error) {
        self.console.error(error);
        self.exit = self.exit.max(Exit::of(error));
    }

    fn hunt(&mut self, subject: &Submission<'_>) -> Result<()> {
        let (args, console) = (self.args, self.console);
        let bar = console.progress(&report::short_name(subject), args.searching.cases);
        // A seed is to repeat a run, whatever has been found since.
        let telling = if args.searching.seed.seed.is_none() {
            telling::load(subject.judge)
        } else {
            Vec::new()
        };
        let search = Search {
            corpus: self.corpus,
            telling: &telling,
            seed: self.seed,
            budget: args.searching.budget(),
        };
        let hunt = hunt(subject, search, &|done| bar.inc(done))?;
        drop(bar);
        let remarks = pass_on_notes(subject, console);
        console.text(|style| report::headline(subject, &hunt, style))?;
        let mut saved = None;
        if let Some(found) = &hunt.counterexample {
            self.exit = self.exit.max(Exit::Finding);
            telling::keep(subject.judge, &found.trial.grid);
            console
                .text(|style| format!("\n{}\n", report::counterexample(subject, found, style)))?;
            // The finding is still worth reporting where it cannot be saved.
            saved = Saved::new(subject, found, &args.out, &args.puzzle, &args.running)
                .map_err(|error| self.fail(&error))
                .ok();
            console.text(|_| saved.as_ref().map(Saved::text).unwrap_or_default())?;
        } else {
            console.text(|style| report::coverage(subject, &hunt, style))?;
        }
        let program = json::with(json::hunt(subject, &hunt), remarks);
        self.programs.push(json::with(program, Saved::json(saved.as_ref())));
        self.rows.push(report::row(subject, &hunt, &console.style));
        Ok(())
    }
}
