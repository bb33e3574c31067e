//! What there is to say about a grid, as data: answers, walks, and why a solver goes wrong.

mod arrivals;
mod best;
mod dead_end;
mod loss;
mod needs;
mod ring;
mod story;
#[cfg(test)]
pub(crate) mod tests;
mod trail;
pub(crate) mod words;

pub(crate) use arrivals::Arrival;
pub(crate) use needs::needs;
use rayon::prelude::*;
use story::{BuiltIn, Culprit};
pub(crate) use trail::{Board, Trail};
use words::excerpt;

use crate::grid::{Grid, Position};
use crate::oracle::Oracle;
use crate::puzzle::moves::Order;
use crate::puzzle::{Outcome, Pitfall, Puzzle, Solver, contain};

/// From this many cells, the solvers are slow enough to be worth a thread each.
const CELLS_FOR_THREADS: usize = 50_000;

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

/// The suspect's answer.
#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub name: String,
    /// Cut short if it is long.
    pub got: String,
    pub wrong: bool,
}

/// The mistake behind a wrong answer, in general terms.
#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    /// A pitfall's name, or a flawed solver's.
    pub name: &'static str,
    pub mistake: &'static str,
    /// What is enough for this pitfall alone.
    pub repair: Option<&'static str>,
    /// What makes the solver exact.
    pub fix: &'static str,
}

/// Everything that is known of one grid. Any text in it may quote a user's as it came.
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
    /// Paragraphs.
    pub explanation: Vec<String>,
    pub claim: Option<Claim>,
    pub lesson: Option<Lesson>,
    pub board: Board,
    /// What to draw on the board: the right side, then the wrong one if it is known.
    pub trails: Vec<Trail>,
    /// The cell that the explanation turns on.
    pub focus: Option<Position>,
    /// For a two-phase solver, the ways to reach a first `C` that matter.
    pub arrivals: Vec<Arrival>,
}

impl<'a> Inspection<'a> {
    /// For a puzzle with a reference among its solvers.
    pub fn new(puzzle: &'a Puzzle, grid: Grid, suspect: Suspect<'a>) -> Self {
        let ask = |solver: &'a Solver| (solver, answer(solver, &grid, &suspect));
        let answers: Vec<_> = if grid.cells().len() < CELLS_FOR_THREADS {
            puzzle.solvers().iter().map(ask).collect()
        } else {
            puzzle.solvers().par_iter().map(ask).collect()
        };
        let reference = answers.first().map_or(Outcome::Declined, |(_, outcome)| outcome.clone());
        let suspect = match (suspect, &reference) {
            (Suspect::Unnamed, &Outcome::Answer(expected)) => answers
                .iter()
                .find(|(solver, got)| !solver.is_exact() && got.contradicts(expected))
                .map_or(Suspect::Unnamed, |&(solver, _)| Suspect::Solver(solver)),
            (named, _) => named,
        };
        let mut this = Self { answers, ..Self::bare(puzzle, grid, reference.to_string()) };
        this.claim = this.claim_of(&suspect);
        if let Outcome::Answer(expected) = reference {
            this.certify(expected);
            // An explanation that rests on a wrong answer would only mislead.
            if this.certificate == Some(Ok(())) {
                this.explain(expected, suspect);
            }
        }
        let objections: Vec<_> = this.objections().collect();
        this.explanation.splice(0..0, objections);
        this
    }

    /// For a puzzle whose reference is an outside program: the grid and the answers, with no walk.
    /// A built-in puzzle is inspected in full, and its own reference gives the answer.
    pub fn with_answer(
        puzzle: &'a Puzzle,
        grid: Grid,
        expected: String,
        suspect: Suspect<'a>,
    ) -> Self {
        if puzzle.theory.is_some() {
            return Self::new(puzzle, grid, suspect);
        }
        let bare = Self::bare(puzzle, grid, expected);
        Self { claim: bare.claim_of(&suspect), ..bare }
    }

    fn bare(puzzle: &'a Puzzle, grid: Grid, expected: String) -> Self {
        Self {
            board: Board::new(puzzle, &grid),
            trails: vec![Trail::default()],
            puzzle,
            grid,
            expected,
            walk: None,
            pitfall: None,
            answers: Vec::new(),
            certificate: None,
            explanation: Vec::new(),
            claim: None,
            lesson: None,
            focus: None,
            arrivals: Vec::new(),
        }
    }

    /// Whether the certificate holds and the exact solvers agree.
    pub fn is_sound(&self) -> bool {
        self.objections().next().is_none()
    }

    /// Whether a solver's outcome is other than the reference's answer.
    pub fn is_wrong(&self, outcome: &Outcome) -> bool {
        match self.expected.trim().parse() {
            Ok(expected) => outcome.contradicts(expected),
            Err(_) => matches!(outcome, Outcome::Panicked(_)),
        }
    }

    /// The puzzle, the size and the header's other numbers.
    pub fn subject(&self) -> String {
        let parameters = self.puzzle.format().parameters.iter().zip(self.grid.parameters());
        let parameters =
            parameters.map(|(parameter, value)| format!("{} = {value}", parameter.name));
        let parts = [self.puzzle.name().to_owned(), self.grid.size().to_string()];
        parts.into_iter().chain(parameters).collect::<Vec<_>>().join(", ")
    }

    /// The right answer and the suspect's, as a sentence.
    pub fn verdict(&self) -> String {
        let right = match self.answers.first() {
            Some((_, Outcome::Panicked(_))) => "The reference gives no answer".to_owned(),
            _ => format!("The answer is {}", excerpt(&self.expected)),
        };
        match &self.claim {
            Some(Claim { name, got, wrong: true }) => format!("{right}, but {name} gives {got}."),
            Some(Claim { name, got, .. }) => format!("{right}, and {name} gives {got}."),
            None => format!("{right}."),
        }
    }

    fn objections(&self) -> impl Iterator<Item = String> {
        let broken = self.certificate.iter().filter_map(|verdict| verdict.as_ref().err());
        let broken = broken.map(|why| format!("The reference's certificate fails: {why}."));
        let wrong =
            self.answers.iter().filter(|(solver, got)| solver.is_exact() && self.is_wrong(got));
        broken.chain(wrong.map(|(solver, got)| {
            let deed = if matches!(got, Outcome::Answer(_)) { "gives " } else { "" };
            format!(
                "{} is meant to be exact, but it {deed}{}.",
                solver.name(),
                excerpt(&got.to_string())
            )
        }))
    }

    fn claim_of(&self, suspect: &Suspect<'_>) -> Option<Claim> {
        let (name, got, wrong) = match suspect {
            Suspect::Unnamed => return None,
            Suspect::Program { name, got, .. } => {
                let same = got.split_whitespace().eq(self.expected.split_whitespace());
                (name.as_str(), got.clone(), !same)
            }
            Suspect::Solver(solver) => {
                let known = self.answers.iter().find(|(other, _)| std::ptr::eq(*other, *solver));
                let got =
                    known.map_or_else(|| answer(solver, &self.grid, suspect), |k| k.1.clone());
                let shown = match &got {
                    Outcome::Answer(answer) => answer.to_string(),
                    Outcome::Declined => "no answer on a grid this large".to_owned(),
                    Outcome::Panicked(_) => "no answer: it panics".to_owned(),
                };
                (solver.name(), shown, self.is_wrong(&got))
            }
        };
        Some(Claim { name: name.to_owned(), got: excerpt(&got), wrong })
    }

    fn certify(&mut self, expected: i64) {
        let Some(theory) = &self.puzzle.theory else { return };
        let objection =
            Oracle::Certificate.objection(self.puzzle, &self.grid, &Outcome::Answer(expected));
        self.certificate = Some(objection.map_or(Ok(()), Err));
        self.walk = contain(|| (theory.prover.certify)(&self.grid).walk).ok().flatten();
        let mut wrong = self.answers.iter().filter(|(_, got)| got.contradicts(expected));
        let classify =
            || wrong.find_map(|(solver, _)| self.puzzle.pitfall(solver, &self.grid, expected));
        self.pitfall = contain(classify).ok().flatten();
    }

    fn explain(&mut self, expected: i64, suspect: Suspect<'_>) {
        let Some(puzzle) = BuiltIn::of(self.puzzle) else { return };
        let (accused, program) = match suspect {
            Suspect::Unnamed => (None, None),
            Suspect::Solver(solver) => (solver.flaw().map(|flaw| (solver, flaw.order)), None),
            Suspect::Program { name, like, .. } => (like, Some(name)),
        };
        let culprit = accused
            .filter(|_| self.claim.as_ref().is_some_and(|claim| claim.wrong))
            .and_then(|(solver, order)| Culprit::catch(solver, order, &self.grid, expected));
        if let (Some(program), Some(Culprit { name, order, .. })) = (program, &culprit) {
            let order = order.map(|heading| heading.to_string()).join(", ");
            self.explanation.push(format!(
                "{program} answers like the built-in {name} when that tries {order}. \
                 What follows is {name}'s search."
            ));
        }
        let story = puzzle.tell(&self.grid, self.walk.as_deref(), culprit.as_ref());
        self.explanation.extend(story.paragraphs);
        self.trails = [story.right].into_iter().chain(story.wrong).collect();
        (self.focus, self.arrivals) = (story.focus, story.arrivals);
        self.lesson = culprit.map(|culprit| culprit.lesson(story.pitfall));
    }
}

/// A solver that is asked for by name takes on larger grids than it does in a campaign.
fn answer(solver: &Solver, grid: &Grid, suspect: &Suspect<'_>) -> Outcome {
    match suspect {
        Suspect::Solver(named) if std::ptr::eq(*named, solver) => contain(|| solver.solve(grid))
            .map_or_else(Outcome::Panicked, |got| got.map_or(Outcome::Declined, Outcome::Answer)),
        _ => solver.run(grid),
    }
}
