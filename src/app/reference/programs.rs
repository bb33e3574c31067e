//! Builds the programs that a puzzle file names: its references, generators, validator and checker.

use rayon::prelude::*;

use super::file::PuzzleFile;
use super::generators::Generators;
use super::helper::Helper;
use super::memo::Memo;
use super::validator::ExitCodes;
use crate::app::program::Options;
use crate::input::file::Convention;
use crate::support::error::Result;

pub(super) struct Programs {
    /// One at least. Reports name the first.
    pub references: Vec<Helper>,
    pub generators: Generators,
    pub validator: Option<Helper>,
    pub exit_codes: ExitCodes,
    pub checker: Option<(Helper, Convention)>,
    pub answers: Memo,
}

impl Programs {
    /// They are built side by side, and the first error in this order is the one that is reported.
    pub fn build(file: &PuzzleFile, are_sanitized: bool) -> Result<Self> {
        let for_reference = Options::for_reference(&file.puzzle);
        // Only a reference may be a function.
        let for_helper = Options { function: None, ..for_reference.clone() };
        let for_reference = Options { sanitize: are_sanitized, ..for_reference };
        let for_generator = Options::for_generator(&file.puzzle);
        let roles = [
            ("reference", file.references.iter().collect::<Vec<_>>(), &for_reference),
            ("generator", file.generators.iter().collect(), &for_generator),
            ("validator", file.validator.iter().collect(), &for_helper),
            ("checker", file.checker.iter().map(|(path, _)| path).collect(), &for_helper),
        ];
        let built: Vec<Vec<_>> = roles
            .par_iter()
            .map(|(role, paths, options)| {
                paths.par_iter().map(|path| Helper::build(role, path, options)).collect()
            })
            .collect();
        let mut built = built.into_iter().map(|role| role.into_iter().collect::<Result<Vec<_>>>());
        let mut next = || built.next().expect("each role has its programs");
        let (references, generators) = (next()?, Generators::new(file, next()?)?);
        let (validator, checker) = (next()?.pop(), next()?.pop());
        Ok(Self {
            references,
            generators,
            validator,
            exit_codes: ExitCodes::for_format(file.puzzle.format()),
            checker: checker.zip(file.checker.as_ref().map(|&(_, convention)| convention)),
            answers: Memo::default(),
        })
    }
}
