//! Lists the edits that might mend a source, the likeliest first.

mod conditions;
mod expressions;
mod finder;
mod omissions;
mod sizes;
mod speed;
mod statements;
mod tokens;

use std::collections::HashSet;

use self::finder::Finder;
pub(super) use self::finder::{Clues, Edit, Kind};
use super::source::code::Code;
use super::source::splice::Splice;
use super::source::variables::Variables;

const FINDERS: [fn(&mut Finder); 27] = [
    tokens::synonyms,
    tokens::renamings,
    tokens::numbers,
    tokens::characters,
    tokens::character_sets,
    tokens::variables,
    tokens::members,
    expressions::swaps,
    expressions::exchanges,
    expressions::one_more_or_less,
    expressions::directions,
    conditions::drop_parts,
    conditions::add_parts,
    conditions::extend_comparisons,
    conditions::guards,
    statements::deletions_and_swaps,
    statements::moves,
    statements::analogues,
    statements::resets,
    omissions::running_extremes,
    omissions::opposite_neighbours,
    omissions::tests_for_never,
    omissions::marks_of_tested_cells,
    omissions::first_cells,
    sizes::larger_numbers,
    sizes::wider_types,
    sizes::deeper_recursion,
];

/// Those for a program that is only too slow, at the line of the clues.
pub(super) fn for_speed(code: &Code, clues: &Clues) -> Vec<Edit> {
    let variables = &Variables::of(code);
    let mut finder = Finder::new(code, variables, clues);
    speed::skip_of_the_marked(&mut finder);
    speed::deque_for_list(&mut finder);
    finder.finish()
}

pub(super) fn all(code: &Code, clues: &Clues) -> Vec<Edit> {
    let variables = &Variables::of(code);
    let mut finder = Finder::new(code, variables, clues);
    for find in FINDERS {
        find(&mut finder);
    }
    let mut edits = finder.finish();
    edits.sort_by_cached_key(|edit| {
        let is_on_line =
            |it: &Splice| clues.line == Some(code.text[..it.range.start].split('\n').count());
        let is_hinted = clues.kind == Some(edit.kind);
        let rank =
            if is_hinted || edit.kind == Kind::Logic { edit.rank + 2 } else { edit.rank + 5 };
        let is_near = clues.line.is_some() && edit.splices.iter().any(is_on_line);
        (rank - u8::from(is_hinted) - u8::from(is_near), edit.splices.len(), edit.size(code.text))
    });
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.splices.clone()));
    edits
}
