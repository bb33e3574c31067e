//! Cases as the files that other tools read.

use std::path::Path;

use super::{Case, Origin, images};
use crate::puzzle::Puzzle;
use crate::puzzle::moves::Heading;
use crate::staging::Files;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// `NAME.in` and `NAME.out`, as online-judge-tools reads them.
    Oj,
    /// `data/sample` and `data/secret` of a Kattis problem package.
    Kattis,
}

/// Adds the turned and mirrored cases that it takes to fail each flawed solver in every order of
/// directions, since a judge does not turn its tests.
pub(crate) fn add_telling_images(puzzle: &Puzzle, cases: &mut Vec<Case>) {
    let flaws = puzzle.solvers().iter().filter_map(|solver| solver.flaw());
    let mut unbeaten: Vec<_> =
        flaws.flat_map(|flaw| Heading::orders().map(move |order| (flaw, order))).collect();
    let mut beats_any = |grid: &_| {
        let (before, right) = (unbeaten.len(), puzzle.solve(grid));
        unbeaten.retain(|(flaw, order)| (flaw.attempt)(grid, *order, None) == right);
        unbeaten.len() < before
    };
    let small = cases.iter().filter(|case| !case.is_large() && puzzle.theory.is_some());
    let small: Vec<_> = small.map(|case| (case.clone(), case.grid(puzzle.format()))).collect();
    for (_, grid) in &small {
        beats_any(grid);
    }
    for (case, grid) in small {
        for (number, image) in images(puzzle, &grid).into_iter().enumerate().skip(1) {
            if beats_any(&image) {
                let name = format!("{}-turned-{number}", case.name);
                cases.push(Case::new(puzzle, name, case.origin, image, case.answer.clone()));
            }
        }
    }
}

/// The puzzle's samples, or else the smallest case that has a walk, are what contestants see.
pub(crate) fn mark_samples(cases: &mut [Case]) {
    if cases.iter().all(|case| case.origin != Origin::Sample) {
        let plain = |case: &&mut Case| case.answer != "-1" && case.size().cells() >= 6;
        let best = cases
            .iter_mut()
            .filter(plain)
            .min_by_key(|case| (case.exposes.len(), case.size().cells()));
        if let Some(case) = best {
            case.origin = Origin::Sample;
        }
    }
}

pub(crate) fn files(puzzle: &Puzzle, cases: &[Case], layout: Layout, out: &Path) -> Files {
    let pair = |case: &Case| {
        let (folder, answer) = match layout {
            Layout::Oj => (out.to_owned(), "out"),
            Layout::Kattis if case.origin == Origin::Sample => (out.join("data/sample"), "ans"),
            Layout::Kattis => (out.join("data/secret"), "ans"),
        };
        let input = puzzle.format().write(&case.grid(puzzle.format()));
        [("in", input), (answer, format!("{}\n", case.answer))]
            .map(|(extension, text)| (folder.join(format!("{}.{extension}", case.name)), text))
    };
    cases.iter().flat_map(pair).collect()
}
