//! What there is to say about a grid, as data: answers, walks, and why a solver goes wrong.

mod needs;
pub(crate) mod words;

pub(crate) use needs::needs;

use crate::grid::{Grid, Position};
use crate::oracle::Oracle;
use crate::puzzle::moves::Order;
use crate::puzzle::{Outcome, Pitfall, Puzzle, Solver, contain};

/// Whose answer is to be explained.
#[derive(Clone, Debug)]
pub(crate) enum Suspect<'a> {
    /// The first flawed solver that is wrong on the grid, if any is.
    Unnamed,
    Solver(&'a Solver),
    /// A user's program or function. `like` is the flawed solver that it was found to answer like.
    Program {
        name: String,
        got: String,
        like: Option<(&'a Solver, Order)>,
    },
}

/// Everything that is known of one grid.
#[derive(Clone, Debug)]
pub(crate) struct Inspection<'a> {
    pub puzzle: &'a Puzzle,
    pub grid: Grid,
    pub expected: String,
    /// The reference's walk.
    pub walk: Option<Vec<Position>>,
    /// The pitfall that two-phase falls into here, whoever the suspect is.
    pub pitfall: Option<&'static Pitfall>,
    pub answers: Vec<(&'a Solver, Outcome)>,
    pub certificate: Option<Result<(), String>>,
    /// Paragraphs. They may quote a user's text as it came.
    pub explanation: Vec<String>,
}

impl<'a> Inspection<'a> {
    pub fn new(puzzle: &'a Puzzle, grid: Grid, suspect: Suspect<'a>) -> Self {
        let answers: Vec<_> = puzzle.solvers().iter().map(|s| (s, s.run(&grid))).collect();
        let reference = answers.first().map_or(Outcome::Declined, |(_, outcome)| outcome.clone());
        let mut this = Self::with_answer(puzzle, grid, reference.to_string(), suspect);
        if let (Some(theory), Outcome::Answer(expected)) = (&puzzle.theory, &reference) {
            let objection = Oracle::Certificate.objection(puzzle, &this.grid, &reference);
            this.certificate = Some(objection.map_or(Ok(()), Err));
            this.walk = contain(|| (theory.prover.certify)(&this.grid).walk).ok().flatten();
            let wrong = answers.iter().filter(|(_, outcome)| outcome.contradicts(*expected));
            this.pitfall =
                wrong.into_iter().find_map(|(s, _)| puzzle.pitfall(s, &this.grid, *expected));
        }
        Self { answers, ..this }
    }

    /// For a puzzle whose reference is an outside program.
    pub fn with_answer(
        puzzle: &'a Puzzle,
        grid: Grid,
        expected: String,
        suspect: Suspect<'a>,
    ) -> Self {
        let mut explanation = Vec::new();
        if let Suspect::Program { name, got, .. } = suspect {
            explanation.push(format!("{name} gives {}.", words::excerpt(&got)));
        }
        Self {
            puzzle,
            grid,
            expected,
            walk: None,
            pitfall: None,
            answers: Vec::new(),
            certificate: None,
            explanation,
        }
    }

    /// Whether the certificate holds and the exact solvers agree.
    pub fn is_sound(&self) -> bool {
        let agrees =
            |outcome: &Outcome| self.expected.parse().is_ok_and(|e| !outcome.contradicts(e));
        !matches!(self.certificate, Some(Err(_)))
            && self.answers.iter().all(|(solver, outcome)| !solver.is_exact() || agrees(outcome))
    }
}
