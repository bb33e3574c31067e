//! Chooses the explanation that fits a puzzle and a flawed solver.

use super::trail::Trail;
use super::words::{count, number, place};
use super::{Arrival, Lesson, arrivals, dead_end, loss, ring};
use crate::grid::{Grid, Position};
use crate::puzzle::delivery::rules::Delivery;
use crate::puzzle::delivery::two_phase::LADDER;
use crate::puzzle::moves::{Kind, Order, Rules};
use crate::puzzle::search::Search;
use crate::puzzle::wallbreak::rules::Wallbreak;
use crate::puzzle::{IMPOSSIBLE, Pitfall, Puzzle, Solver, contain, delivery, wallbreak};

pub(super) const BEST: &str = "best walk";

/// The puzzles whose rules are known here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BuiltIn {
    Delivery,
    Wallbreak,
}

/// A flawed solver's wrong run on the grid.
pub(super) struct Culprit {
    pub name: &'static str,
    pub order: Order,
    pub got: i64,
    /// The walk behind its answer; empty if it has none.
    pub walk: Vec<Position>,
    pub search: Search,
    mistake: &'static str,
    fix: &'static str,
}

/// What is said and drawn.
#[derive(Default)]
pub(super) struct Story {
    pub paragraphs: Vec<String>,
    pub right: Trail,
    pub wrong: Option<Trail>,
    pub focus: Option<Position>,
    pub arrivals: Vec<Arrival>,
    pub pitfall: Option<&'static Pitfall>,
}

impl Culprit {
    /// `None` unless the solver is flawed and, in this order, gives a wrong answer.
    pub fn catch(solver: &Solver, order: Order, grid: &Grid, expected: i64) -> Option<Self> {
        let flaw = solver.flaw()?;
        let (mut got, mut walk) = (expected, Vec::new());
        let attempt = || got = (flaw.attempt)(grid, order, Some(&mut walk));
        let search = contain(|| Search::left_by(attempt)).ok()?;
        let (name, mistake, fix) = (solver.name(), solver.summary(), flaw.fix);
        (got != expected).then_some(Self { name, order, got, walk, search, mistake, fix })
    }

    pub fn lesson(&self, pitfall: Option<&'static Pitfall>) -> Lesson {
        Lesson {
            name: pitfall.map_or(self.name, |pitfall| pitfall.name),
            mistake: pitfall.map_or(self.mistake, |pitfall| pitfall.mistake),
            repair: pitfall.map(|pitfall| pitfall.repair),
            fix: self.fix,
        }
    }

    /// The walk behind its answer, if there is one.
    pub fn trail<R: Rules>(&self, rules: &R) -> Trail {
        let trail = Trail { wrong: true, ..Trail::of_walk(rules, self.name, self.walk.clone()) };
        match self.got {
            _ if !self.walk.is_empty() => trail,
            IMPOSSIBLE => Trail { title: format!("{}: no walk", self.name), ..trail },
            got => Trail { title: format!("{}: {got}", self.name), ..trail },
        }
    }

    /// For an answer of -1: a walk that it does make, and what that walk is.
    pub fn stopped<R: Rules>(&self, rules: &R, walk: Vec<Position>, what: &'static str) -> Trail {
        let title = self.trail(rules).title;
        Trail {
            title,
            wrong: true,
            unfinished: Some(what),
            ..Trail::of_walk(rules, self.name, walk)
        }
    }
}

impl BuiltIn {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        puzzle.theory.as_ref()?;
        match puzzle.name() {
            delivery::NAME => Some(Self::Delivery),
            wallbreak::NAME => Some(Self::Wallbreak),
            _ => None,
        }
    }

    /// `best` is a certified best walk, or `None` if it is certified that there is none.
    pub fn tell(self, grid: &Grid, best: Option<&[Position]>, culprit: Option<&Culprit>) -> Story {
        match self {
            Self::Delivery => {
                let rules = Delivery::new(grid);
                let truth =
                    best.map_or_else(|| dead_end::delivery(&rules), |w| deliveries(&rules, w));
                accuse(&rules, truth, culprit, |culprit, truth| {
                    delivery_flaw(&rules, culprit, truth)
                })
            }
            Self::Wallbreak => {
                let rules = Wallbreak(grid);
                let truth = best.map_or_else(|| dead_end::wallbreak(&rules), |w| breach(&rules, w));
                accuse(&rules, truth, culprit, |culprit, truth| {
                    wallbreak_flaw(&rules, culprit, truth)
                })
            }
        }
    }
}

/// The story of the culprit's mistake. If `blame` cannot tell it, the two walks are still drawn.
fn accuse<R: Rules>(
    rules: &R,
    truth: Story,
    culprit: Option<&Culprit>,
    blame: impl FnOnce(&Culprit, &Story) -> Option<Story>,
) -> Story {
    let Some(culprit) = culprit else { return truth };
    let story = blame(culprit, &truth).unwrap_or(truth);
    Story { wrong: story.wrong.or_else(|| Some(culprit.trail(rules))), ..story }
}

fn delivery_flaw(rules: &Delivery<'_>, culprit: &Culprit, truth: &Story) -> Option<Story> {
    if let Some(repairs) = LADDER.solvers.iter().position(|&name| name == culprit.name) {
        return arrivals::ladder(rules, culprit, repairs);
    }
    match culprit.name {
        "previous-heading" => loss::previous_heading(rules, culprit),
        "no-heading" => loss::no_heading(rules, culprit),
        "start-heading" => loss::start_heading(rules, culprit),
        "no-delivered-set" => loss::no_delivered_set(rules, culprit),
        "no-reentry" => loss::no_reentry(rules, culprit),
        "first-leg" => Some(truth.followed_by(format!(
            "{} gets to the C at {} after {}, and prints that number when it should print -1.",
            culprit.name,
            place(*culprit.walk.last()?),
            count(culprit.got, "move"),
        ))),
        _ => None,
    }
}

fn wallbreak_flaw(rules: &Wallbreak<'_>, culprit: &Culprit, truth: &Story) -> Option<Story> {
    match culprit.name {
        "no-broken-flag" => loss::no_broken_flag(rules, culprit),
        "straight-through" => loss::straight_through(rules, culprit),
        "ring-queue" => ring::overflow(rules, culprit, truth),
        "single-cell" => Some(truth.followed_by(format!(
            "{} looks for the exit only after a move. There is no move to make, so it prints {}.",
            culprit.name, culprit.got,
        ))),
        _ => None,
    }
}

impl Story {
    fn followed_by(&self, paragraph: String) -> Self {
        let paragraphs = self.paragraphs.iter().cloned().chain([paragraph]).collect();
        Self { paragraphs, right: self.right.clone(), focus: self.focus, ..Self::default() }
    }
}

fn deliveries(rules: &Delivery<'_>, walk: &[Position]) -> Story {
    let right = Trail::of_walk(rules, BEST, walk.to_vec());
    let first = right.turning_point.unwrap_or(0);
    let text = format!(
        "The best walk delivers to the C at {} after {}, and to the C at {} after {} more.",
        place(walk[first]),
        count(first, "move"),
        place(walk[right.moves()]),
        number(right.moves() - first),
    );
    Story { paragraphs: vec![text], right, ..Story::default() }
}

/// The wall that a walk breaks.
pub(super) fn broken_wall(rules: &Wallbreak<'_>, walk: &[Position]) -> Option<Position> {
    walk.iter().copied().find(|&cell| rules.kind(cell) == Kind::Wall)
}

fn breach(rules: &Wallbreak<'_>, walk: &[Position]) -> Story {
    let right = Trail::of_walk(rules, BEST, walk.to_vec());
    let text = if let Some(wall) = broken_wall(rules, walk) {
        let floor_only = |cell| (rules.kind(cell) != Kind::Wall).then_some(1);
        let moves = dead_end::distances(rules.grid(), (0, 0), floor_only).pop().flatten();
        let otherwise = moves.map_or_else(
            || "there is no way through".to_owned(),
            |moves| {
                let also = if moves as usize == right.moves() { "also " } else { "" };
                format!("the way {also}takes {}", count(moves + 1, "cell"))
            },
        );
        format!(
            "The best walk breaks the wall at {}. With no wall broken, {otherwise}.",
            place(wall)
        )
    } else if walk.len() == 1 {
        "The start is the exit, and that one cell counts.".to_owned()
    } else {
        "The best walk breaks no wall, and breaking one would save nothing.".to_owned()
    };
    Story { paragraphs: vec![text], right, ..Story::default() }
}
