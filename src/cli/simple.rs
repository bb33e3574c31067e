//! The commands that do no searching.

use clap::CommandFactory;
use serde_json::json;

use super::args;
use super::console::{Console, inert};
use super::exit::Exit;
use super::input::{self, Given};
use super::signals::catch_interrupts;
use crate::error::{Error, Result};
use crate::generate::{Family, mutant, random_for};
use crate::grid::{Format, Size};
use crate::judge::Judge;
use crate::puzzles::Solver;
use crate::report::failure;
use crate::report::text::safe;

pub(super) fn solve(args: &args::Solve, console: &Console) -> Result<Exit> {
    let named = console.find_puzzle(&args.puzzle)?;
    let solvers =
        args.solver.iter().map(|name| named.puzzle().solver(name).cloned().map_err(Error::input));
    let solvers = solvers.collect::<Result<Vec<_>>>()?;
    let given = input::read(named.puzzle(), args.file.as_deref(), &args.reading, console)?;
    catch_interrupts()?;
    let judge = named.into_judge()?;
    let solve = |given: &Given| {
        if solvers.is_empty() || given.has_claim() {
            let right = given.answer(&judge, console)?;
            if solvers.is_empty() {
                return Ok(right.to_string());
            }
        }
        let answer = |solver: &Solver| {
            let (name, most) = (solver.name(), solver.cell_limits().unwrap_or_default().1);
            let declined =
                || Error::CannotRun(format!("{name} declines grids of more than {most} cells"));
            let numbers =
                given.grid.cases().map(|case| solver.solve(case)).collect::<Option<Vec<_>>>();
            Ok(judge.puzzle().output.gist(numbers.ok_or_else(declined)?.into_iter()).to_string())
        };
        solvers.iter().map(answer).collect::<Result<Vec<_>>>().map(|each| each.join(" "))
    };
    // One text, since millions of answers would not fit in memory as separate values.
    let mut out = String::from(if console.json { "{\"answers\":[" } else { "" });
    for (index, given) in given.grids().enumerate() {
        Error::unless_interrupted()?;
        let answer = solve(&given)?;
        if console.json {
            out.extend([if index > 0 { "," } else { "" }, &inert(&json!(answer).to_string())]);
        } else {
            out.extend(answer.lines().map(|line| safe(line) + "\n"));
        }
    }
    console.print(&(out + if console.json { "]}\n" } else { "" }))?;
    Ok(Exit::Clean)
}

pub(super) fn admitted(format: &Format, size: Size) -> Result<Size> {
    if format.admits(size) {
        return Ok(size);
    }
    let (least, most) = (format.fit(Size::new(1, 1)), format.largest());
    Err(Error::input(format!(
        "no valid grid has the size {size}; sizes run from {least} to {most}, with room for the markers"
    )))
}

pub(super) fn generate(args: &args::Gen, console: &Console) -> Result<Exit> {
    /// How many grids a validator may refuse in a row.
    const TRIES: u64 = 2_000;
    let named = console.find_puzzle(&args.puzzle)?;
    let format = named.puzzle().format().clone();
    let family = Family::named(&args.family).map_err(Error::input)?;
    let size = args.size.map(|size| admitted(&format, size)).transpose()?;
    let seed = args.seed.or_fresh(console);
    catch_interrupts()?;
    let judge = named.has_validator().then(|| named.into_judge()).transpose()?;
    let drawn = |case| {
        let random = &mut random_for(seed, case);
        match size {
            Some(size) => family.generate(&format, size, random),
            None => family.sample(&format, random),
        }
    };
    let samples = judge.as_ref().map_or(&[][..], Judge::samples);
    let mutants = (0..TRIES).zip(samples.iter().cycle());
    let mutants =
        mutants.map(|(case, sample)| mutant(&format, sample, &mut random_for(seed, case)));
    let mutants = mutants.filter(|grid| size.is_none_or(|size| grid.size() == size));
    for (case, grid) in (0..).zip((0..TRIES).map(drawn).chain(mutants)) {
        if judge.as_ref().map_or(Ok(None), |judge| judge.refusal(&grid))?.is_none() {
            if case >= TRIES {
                console.note(
                    "note: the validator refused that family, so this is a mutant of a sample",
                );
            }
            console.text(|_| format.write(&grid))?;
            console.json(
                || json!({"input": format.write(&grid), "family": family.name(), "seed": seed}),
            )?;
            return Ok(Exit::Clean);
        }
    }
    let (family, example) = (family.name(), drawn(0));
    let why = judge.map(|judge| judge.why_refused(&example)).transpose()?.unwrap_or_default();
    Err(Error::CannotRun(format!(
        "the validator refused {TRIES} `{family}` grids in a row; try another family. For example, {why}\n{}",
        failure::input(&format, &example)
    )))
}

pub(super) fn completions(args: &args::Completions, console: &Console) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut args::Cli::command(), "gridiff", &mut script);
    let script = String::from_utf8_lossy(&script);
    console.text(|_| script.to_string())?;
    console.json(|| json!({"script": script}))?;
    Ok(Exit::Clean)
}
