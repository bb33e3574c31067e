//! Gathers what a report shows of a grid: the answers, the walks, and why a solver goes wrong.

#[cfg(test)]
pub(crate) mod tests;

use rayon::prelude::*;

use super::strip::Strip;
use crate::engine::explain::{Attempt, Board, Pitfall, Region, StoryTable, Trail};
use crate::engine::{Certificate, Direction, Model, Order};
use crate::input::{Grid, Input, Position};
use crate::oracle::Oracle;
use crate::puzzle::{Answer, Difference, Outcome, Output, Puzzle, Solver, contain};
use crate::support::words::{excerpt, place};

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
        like: Option<Likeness<'a>>,
    },
}

/// A flawed solver that a program answers exactly as, or resembles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Likeness<'a> {
    pub solver: &'a Solver,
    pub order: Order,
    pub exact: bool,
}

impl Likeness<'_> {
    fn introduce(self, program: &str) -> String {
        let (name, verb) =
            (self.solver.name(), if self.exact { "answers like" } else { "resembles" });
        let order_matters =
            self.solver.mistake().is_some_and(|mistake| mistake.orders().count() > 1);
        let order = order_matters
            .then(|| format!(" when that tries {}", self.order.map(Direction::name).join(", ")));
        format!("{program} {verb} the built-in {name}{}", order.unwrap_or_default())
    }
}

/// The suspect's answer.
#[derive(Clone, Debug)]
pub(crate) struct Reply {
    pub name: String,
    /// Cut short if it is long.
    pub got: String,
    pub wrong: bool,
}

/// The mistake behind a wrong answer, in general terms.
#[derive(Clone, Debug)]
pub(crate) struct Advice {
    /// A pitfall's name, or a flawed solver's.
    pub name: &'static str,
    pub summary: &'static str,
    /// What is enough for this pitfall alone.
    pub repair: Option<&'static str>,
    /// What makes the solver exact.
    pub fix: &'static str,
}

/// Everything that is known of one grid. Its text may quote a user's, so pass it through `safe`.
#[derive(Clone, Debug)]
pub(crate) struct Inspection<'a> {
    pub puzzle: &'a Puzzle,
    pub input: Input,
    pub expected: Answer,
    /// The reference's walk.
    pub walk: Option<Vec<Position>>,
    /// The pitfall that a flawed solver falls into here, whoever the suspect is.
    pub pitfall: Option<&'static Pitfall>,
    pub answers: Vec<(&'a Solver, Outcome)>,
    pub certificate: Option<Result<(), String>>,
    /// Paragraphs.
    pub explanation: Vec<String>,
    /// Where a long output first differs from the right one. The explanation begins with it.
    pub difference: Option<String>,
    pub reply: Option<Reply>,
    pub advice: Option<Advice>,
    pub board: Board,
    /// What to draw on the board: the right trail, the wrong one if it is known, and for each the
    /// trail of a second moving piece, if there is one.
    pub trails: Vec<Trail>,
    /// What solvers drew, and outputs that are grids. Where these show the whole input, there are
    /// no trails.
    pub strips: Vec<Strip>,
    /// The cell that the explanation turns on.
    pub focus: Option<Position>,
    pub table: Option<StoryTable>,
}

impl<'a> Inspection<'a> {
    /// For a puzzle with a reference among its solvers.
    pub fn new(puzzle: &'a Puzzle, input: Input, suspect: Suspect<'a>) -> Self {
        let ask = |solver: &'a Solver| (solver, answer(solver, input.last(), &suspect));
        let mut answers: Vec<_> = if input.size().cells() < CELLS_FOR_THREADS {
            puzzle.solvers().iter().map(ask).collect()
        } else {
            puzzle.solvers().par_iter().map(ask).collect()
        };
        // A derived mistake is not among the solvers, until a program is found to make it.
        if let Suspect::Program { like: Some(like), .. } = &suspect
            && answers.iter().all(|(solver, _)| solver.name() != like.solver.name())
            && let Some(mistake) = like.solver.mistake()
        {
            let got = contain(|| mistake.output(input.last(), like.order));
            answers.push((like.solver, got.map_or_else(Outcome::Panicked, Outcome::Answer)));
        }
        let reference = answers.first().map_or(Outcome::Declined, |(_, outcome)| outcome.clone());
        let suspect = match (suspect, &reference) {
            (Suspect::Unnamed, Outcome::Answer(expected)) => answers
                .iter()
                .find(|(solver, got)| !solver.is_exact() && got.contradicts(expected))
                .map_or(Suspect::Unnamed, |&(solver, _)| Suspect::Solver(solver)),
            (named, _) => named,
        };
        let right = contain(|| puzzle.right_output(&input));
        let right = right.unwrap_or_else(|_| Answer::new(&puzzle.show(&reference)));
        let mut this = Self { answers, ..Self::bare(puzzle, input, right) };
        this.reply = this.reply_of(&suspect);
        if let (Outcome::Answer(expected), Some(model)) =
            (reference, puzzle.model_for(this.input.last()))
        {
            this.certify(model, &expected, suspect);
        } else if puzzle.model().is_none() && this.is_sound() {
            this.draw_runs(&suspect);
        }
        let objections: Vec<_> = this.objections().collect();
        this.explanation.splice(0..0, objections);
        let cases = this.input.case_count();
        this.explanation.extend(
            (cases > 1).then(|| format!("The picture shows the last of the {cases} cases.")),
        );
        this
    }

    /// For a puzzle whose reference is an outside program: the grid and the answers, with no walk.
    /// A built-in puzzle is inspected in full, and its own reference gives the answer.
    pub fn with_answer(
        puzzle: &'a Puzzle,
        input: Input,
        expected: Answer,
        suspect: Suspect<'a>,
    ) -> Self {
        if puzzle.has_solvers() {
            return Self::new(puzzle, input, suspect);
        }
        let bare = Self::bare(puzzle, input, expected);
        Self { reply: bare.reply_of(&suspect), ..bare }
    }

    fn bare(puzzle: &'a Puzzle, input: Input, expected: Answer) -> Self {
        Self {
            board: puzzle.model().map_or_else(
                || Board::plain(puzzle.format(), input.last()),
                |model| model.board(puzzle.format(), input.last()),
            ),
            trails: (!puzzle.format().is_verbatim)
                .then(|| Trail { region: Region::of_numbers(input.last()), ..Trail::default() })
                .into_iter()
                .collect(),
            puzzle,
            input,
            expected,
            walk: None,
            pitfall: None,
            answers: Vec::new(),
            certificate: None,
            explanation: Vec::new(),
            difference: None,
            reply: None,
            advice: None,
            strips: Vec::new(),
            focus: None,
            table: None,
        }
    }

    /// Whether the certificate holds and the exact solvers agree.
    pub fn is_sound(&self) -> bool {
        self.objections().next().is_none()
    }

    /// Whether a solver's outcome is other than the reference's answer.
    pub fn is_wrong(&self, outcome: &Outcome) -> bool {
        match (outcome, self.answers.first()) {
            (Outcome::Panicked(_), _) => true,
            (Outcome::Answer(got), Some((_, Outcome::Answer(right)))) => {
                got != right && self.puzzle.output.written(got) != self.puzzle.output.written(right)
            }
            _ => false,
        }
    }

    /// The puzzle, the size and the header's other numbers.
    pub fn title(&self) -> String {
        let parameters = self.puzzle.format().parameters.iter().zip(self.input.last().parameters());
        let parameters =
            parameters.map(|(parameter, value)| format!("{} = {value}", parameter.name));
        let parts = [self.puzzle.name().to_owned(), self.input.extent().to_string()];
        let points = self.puzzle.format().points.iter().zip(self.input.last().points());
        let points = points.map(|(point, &at)| format!("{} at {}", point.name, place(at)));
        parts.into_iter().chain(parameters).chain(points).collect::<Vec<_>>().join(", ")
    }

    /// The right answer and the suspect's, as a sentence.
    pub fn headline(&self) -> String {
        self.headline_about(self.reply.as_ref().map_or("", |reply| &reply.name))
    }

    /// The same, with another name for the suspect.
    pub fn headline_about(&self, name: &str) -> String {
        let right = match self.answers.first() {
            Some((_, Outcome::Panicked(_))) => "The reference gives no answer".to_owned(),
            _ if self.puzzle.is_inferred => {
                format!("The reference gives {}", excerpt(&self.expected.line()))
            }
            _ => format!("The answer is {}", excerpt(&self.expected.line())),
        };
        match &self.reply {
            Some(Reply { got, wrong: true, .. }) => format!("{right}, but {name} gives {got}."),
            Some(Reply { got, .. }) => format!("{right}, and {name} gives {got}."),
            None => format!("{right}."),
        }
    }

    fn objections(&self) -> impl Iterator<Item = String> {
        let broken = self.certificate.iter().filter_map(|verdict| verdict.as_ref().err());
        let broken = broken.map(|why| format!("The reference's certificate fails: {why}."));
        let wrong =
            self.answers.iter().filter(|(solver, got)| solver.is_exact() && self.is_wrong(got));
        broken.chain(wrong.map(|(solver, got)| {
            let verb = if matches!(got, Outcome::Answer(_)) { "gives " } else { "" };
            format!(
                "{} is meant to be exact, but it {verb}{}.",
                solver.name(),
                excerpt(&self.puzzle.show(got))
            )
        }))
    }

    fn reply_of(&self, suspect: &Suspect<'_>) -> Option<Reply> {
        let (name, got, wrong) = match suspect {
            Suspect::Unnamed => return None,
            Suspect::Program { name, got, .. } => {
                let got = Answer::new(got);
                (
                    name.as_str(),
                    got.line(),
                    self.puzzle.check_output(&self.input, &self.expected, &got).is_err(),
                )
            }
            Suspect::Solver(solver) => {
                let known = self.answers.iter().find(|(other, _)| std::ptr::eq(*other, *solver));
                let got = known
                    .map_or_else(|| answer(solver, self.input.last(), suspect), |k| k.1.clone());
                let shown = match &got {
                    Outcome::Answer(_) => self.puzzle.show(&got),
                    Outcome::Declined => "no answer on a grid this large".to_owned(),
                    Outcome::Panicked(_) => "no answer: it panics".to_owned(),
                };
                (solver.name(), shown, self.is_wrong(&got))
            }
        };
        Some(Reply { name: name.to_owned(), got: excerpt(&got), wrong })
    }

    /// Shows where the suspect's whole output differs from the right one.
    pub fn with_output(mut self, got: &Answer) -> Self {
        self.compare(&self.expected.clone(), got);
        self
    }

    fn compare(&mut self, right: &Answer, got: &Answer) {
        let sentence = match self.puzzle.output.difference(right, got, self.input.size()) {
            Some(Difference::Cells(right, got)) => {
                let name = self.reply.as_ref().map_or("", |reply| &reply.name);
                let Some((strip, sentence)) = Strip::of_outputs(&right, &got, name) else { return };
                self.strips.push(strip);
                sentence
            }
            Some(Difference::First(sentence)) => sentence,
            None => return,
        };
        self.explanation.insert(0, sentence.clone());
        self.difference = Some(sentence);
    }

    /// For a puzzle without rules: what the reference draws, and the mistake that the suspect makes.
    fn draw_runs(&mut self, suspect: &Suspect<'_>) {
        let (puzzle, case) = (self.puzzle, self.input.last());
        let (solver, like) = match suspect {
            Suspect::Unnamed => (None, None),
            Suspect::Solver(solver) => (Some(*solver), None),
            Suspect::Program { name, like, .. } => {
                (like.map(|like| like.solver), like.map(|like| like.introduce(name)))
            }
        };
        let wrong = solver.map(|solver| (solver, solver.run(case)));
        let wrong = wrong.filter(|(_, got)| self.is_wrong(got));
        self.strips = Strip::of_runs(puzzle, case, wrong.as_ref().map(|(solver, _)| *solver));
        // A user's own reference draws nothing, so its grid is drawn as a puzzle file's is.
        self.strips.retain(|_| puzzle.is_built_in());
        if self.strips.first().is_some_and(|strip| strip.window.is_whole(case.size())) {
            self.trails.clear();
        }
        let Some((solver, got)) = wrong else { return };
        let (name, summary) = (solver.name(), solver.summary());
        self.advice =
            solver.mistake().map(|it| Advice { name, summary, repair: None, fix: it.fix });
        match (like, got) {
            (Some(like), _) => self.explanation.push(format!("{like}.")),
            (None, Outcome::Answer(got)) => {
                let right = puzzle.output.written(&puzzle.screen(case));
                self.compare(&right, &puzzle.output.written(&got));
            }
            _ => {}
        }
    }

    fn certify(&mut self, model: &Model, expected: &Output, suspect: Suspect<'_>) {
        let objection = Oracle::Certificate.objection(
            self.puzzle,
            self.input.last(),
            &Outcome::Answer(expected.clone()),
        );
        let certificate = contain(|| (model.certify)(self.input.last())).ok();
        let walk = certificate.iter().flat_map(|certificate| &certificate.walk);
        self.walk = Some(walk.map(|state| state.position()).collect())
            .filter(|walk: &Vec<_>| !walk.is_empty());
        let mut wrong = self.answers.iter().filter(|(_, got)| got.contradicts(expected));
        let classify = || wrong.find_map(|(solver, _)| solver.pitfall(self.input.last(), expected));
        self.pitfall = contain(classify).ok().flatten();
        // An explanation that rests on a wrong answer would only mislead.
        if let Some(certificate) = certificate.filter(|_| objection.is_none()) {
            self.explain(model, &certificate, suspect);
        }
        self.certificate = Some(objection.map_or(Ok(()), Err));
    }

    fn explain(&mut self, model: &Model, certificate: &Certificate, suspect: Suspect<'_>) {
        let mut story = model.truth(self.input.last(), certificate);
        let (solver, program) = match suspect {
            Suspect::Unnamed => (None, None),
            Suspect::Solver(solver) => (Some(solver), None),
            Suspect::Program { name, like, .. } => {
                (like.map(|like| like.solver), like.map(|like| (name, like)))
            }
        };
        let wrong_solver = solver.filter(|_| self.reply.as_ref().is_some_and(|reply| reply.wrong));
        if let Some((solver, mistake)) =
            wrong_solver.and_then(|solver| Some((solver, solver.mistake()?)))
        {
            let (name, order) =
                (solver.name(), program.as_ref().map_or(mistake.order, |(_, like)| like.order));
            let trace = contain(|| mistake.attempt(self.input.last(), order)).ok();
            if let Some(trace) = trace.filter(|trace| trace.answer != certificate.answer) {
                self.explanation.extend(program.map(|(program, like)| {
                    format!("{}. What follows is {name}'s search.", like.introduce(&program))
                }));
                story =
                    mistake.story(model, self.input.last(), &Attempt { name, order, trace }, story);
                let (name, summary) = story
                    .pitfall
                    .map_or((name, solver.summary()), |pitfall| (pitfall.name, pitfall.summary));
                self.advice = Some(Advice {
                    name,
                    summary,
                    repair: story.pitfall.map(|pitfall| pitfall.repair),
                    fix: mistake.fix,
                });
            }
        }
        self.explanation.extend(story.paragraphs);
        self.trails = [story.right].into_iter().chain(story.wrong).collect();
        let companions: Vec<_> = self.trails.iter().filter_map(Trail::beside).collect();
        self.trails.extend(companions);
        (self.focus, self.table) = (story.focus, story.table);
    }
}

/// A solver that is asked for by name takes on larger grids than it does in a campaign.
fn answer(solver: &Solver, grid: &Grid, suspect: &Suspect<'_>) -> Outcome {
    match suspect {
        Suspect::Solver(named) if std::ptr::eq(*named, solver) => contain(|| {
            solver.output_by_name(grid)
        })
        .map_or_else(Outcome::Panicked, |got| got.map_or(Outcome::Declined, Outcome::Answer)),
        _ => solver.run(grid),
    }
}
