//! Puts the states, moves and walks of one grid into the puzzle's own words.

use super::story::Attempt;
use super::trail::{Region, Trail};
use crate::engine::direction::Direction;
use crate::engine::mistakes::vocabulary::Vocabulary;
use crate::engine::rules::IMPOSSIBLE;
use crate::engine::search::Node;
use crate::engine::space::{AnyRules, AnySpace, Refusal};
use crate::engine::state::{FieldKind, State};
use crate::input::{Grid, Position};
use crate::support::words::{count, list, number, place};

pub(super) const NO_SUCH_MOVE: &str = "the rules allow no such move";

pub(crate) struct Narrator<'a> {
    pub words: &'a Vocabulary,
    pub space: AnySpace<'a>,
}

impl Narrator<'_> {
    pub fn grid(&self) -> &Grid {
        self.space.grid
    }

    fn first_number(&self) -> usize {
        usize::from(self.words.unit == "cell")
    }

    /// Whether a walk that stands on a goal still has a move to make, which can only lead off the grid.
    pub(super) fn leaves_the_grid(&self) -> bool {
        self.first_number() == 0
            && self.grid().values().is_empty()
            && self.space.rules.answer_for(0) == 1
            && self.words.hazard.is_some()
    }

    /// "3 moves", for an answer of 3.
    pub fn amount(&self, answer: i64) -> String {
        count(answer, self.words.unit)
    }

    /// "on move 3", as the picture numbers that step of a walk.
    pub fn when(&self, step: usize) -> String {
        match self.first_number() {
            0 if step == 0 => "at the start".to_owned(),
            0 => format!("on move {}", number(step)),
            _ => format!("as cell {}", number(step + 1)),
        }
    }

    /// "after 2 moves", for a hazard that gets to a cell at this time.
    pub(super) fn since(&self, time: u32) -> String {
        if time == 0 {
            "from the start".to_owned()
        } else {
            format!("after {}", self.amount(time.into()))
        }
    }

    /// "the wall at row 1, column 2"
    pub fn cell(&self, position: Position) -> String {
        let state = State::new(position);
        if state.cell(self.grid()) == self.words.legend.floor && self.space.ends_search(state) {
            return format!("the goal at {}", place(position));
        }
        self.words.legend.describe(self.grid(), position)
    }

    /// ", heading up, with no keys": the fields at the end of a walk, and its cost if moves differ.
    pub fn holding(&self, walk: &[State], cost: u32) -> String {
        let fields = (0..self.words.fields.len()).filter_map(|field| self.field(field, walk));
        let uneven = cost as usize + 1 != walk.len();
        let cost =
            uneven.then(|| format!("for {}", self.amount(self.space.rules.answer_for(cost))));
        fields.chain(cost).flat_map(|part| [", ".to_owned(), part]).collect()
    }

    fn field(&self, field: usize, walk: &[State]) -> Option<String> {
        let (name, value) = (self.words.fields[field].name, walk.last()?.get(field));
        Some(match self.words.fields[field].kind {
            FieldKind::Heading => format!("heading {}", Direction::of_heading(value)?),
            FieldKind::Set { .. } if value == 0 => format!("with no {name}"),
            FieldKind::Set { .. } => {
                let gains = walk
                    .windows(2)
                    .filter(|pair| pair[1].get(field) & !pair[0].get(field) & value != 0);
                let mut places: Vec<_> = gains.map(|pair| pair[1].position()).collect();
                places.dedup();
                let gained = places.len();
                // The sentence has named the last cell already.
                places.retain(|&place| place != walk[walk.len() - 1].position());
                let cells: Vec<_> = places.into_iter().map(|place| self.cell(place)).collect();
                match (cells.len(), gained) {
                    (0, 0) => format!("with {name} {value:b}"),
                    (0, _) => format!("with no other {name}"),
                    _ => format!("after {}", list(&cells)),
                }
            }
            FieldKind::Budget { .. } => {
                format!("with {value} of {} {name} used", self.space.values[field] - 1)
            }
            FieldKind::Choice { .. } => format!("with {name} {value}"),
            FieldKind::Piece => {
                format!("with the {name} at {}", place(self.grid().position(value)))
            }
        })
    }

    /// Why a walk that has cost so much cannot go on to this cell: a clause to follow "but".
    pub fn obstacle(&self, walk: &[State], cost: u32, to: Position) -> String {
        let from = walk[walk.len() - 1];
        let towards =
            |from| self.space.offered(from).into_iter().find(|step| step.to.position() == to);
        let refusal = towards(from).and_then(|step| self.space.refusal(step.to, step.total(cost)));
        match refusal {
            Some(Refusal::OverBudget { field }) => {
                return format!(
                    "it has used up its {} (the limit is {})",
                    self.words.fields[field].name,
                    self.space.values[field] - 1
                );
            }
            Some(Refusal::Hazard { time }) => {
                let name = self.words.hazard.map_or("", |hazard| hazard.name);
                return format!("the {name} is there {}", self.since(time));
            }
            None => {}
        }
        let opens = |&field: &usize| {
            (0..self.space.values[field]).any(|value| towards(from.with(field, value)).is_some())
        };
        match (0..self.words.fields.len()).find(opens).and_then(|field| self.field(field, walk)) {
            Some(holding) if holding.starts_with("after") => {
                format!("that move is not allowed {holding} alone")
            }
            Some(holding) if holding.starts_with("with") => {
                format!("that move is not allowed {holding}")
            }
            Some(holding) => format!("that move is not allowed when {holding}"),
            None => NO_SUCH_MOVE.to_owned(),
        }
    }

    /// The true states and costs along the cells of a walk, for as long as it is legal.
    pub fn replay(&self, walk: &[Node]) -> (Vec<State>, u32) {
        let Some(first) = walk.first() else { return (Vec::new(), 0) };
        let mut starts = self.space.starts(first.cost).into_iter();
        let mut states: Vec<_> =
            starts.find(|start| start.position() == first.state.position()).into_iter().collect();
        let mut cost = first.cost;
        for node in &walk[1..] {
            let moves = states.last().into_iter().flat_map(|&from| self.space.offered(from));
            let legal = moves.filter(|step| step.to.position() == node.state.position());
            let legal = legal.filter_map(|step| {
                Some((step.to != node.state, self.space.arrival(cost, &step)?, step.to))
            });
            let Some((_, total, state)) = legal.min() else { break };
            cost = total;
            states.push(state);
        }
        (states, cost)
    }

    /// The direction of the move between two states, if it has one.
    pub(super) fn direction(&self, from: State, to: State) -> Option<Direction> {
        let moves = self.space.offered(from).into_iter();
        let moves = moves.filter(|step| step.to.position() == to.position());
        // A mistake's move may be none that the rules offer.
        let step = moves.min_by_key(|step| (step.to != to, step.cost));
        step.map_or_else(
            || Direction::between(from.position(), to.position()),
            |step| step.direction,
        )
    }

    /// A walk with this title, split where it first collects something.
    pub fn trail(&self, title: String, walk: &[State]) -> Trail {
        let set = self.words.fields.iter().position(|field| field.is_set());
        let trail = Trail {
            title,
            walk: walk.iter().map(|state| state.position()).collect(),
            directions: walk.windows(2).map(|pair| self.direction(pair[0], pair[1])).collect(),
            first_number: self.first_number(),
            turning_point: set.and_then(|set| walk.iter().position(|state| state.get(set) > 0)),
            ..Trail::default()
        };
        let second: Option<Vec<_>> =
            walk.iter().map(|&state| self.space.rules.second_cell_of(self.grid(), state)).collect();
        let companion = second.filter(|walk| !walk.is_empty()).map(|walk| {
            let piece = self.words.fields.iter().find(|field| field.is_piece());
            let name = piece.map_or(self.words.second_piece, |field| field.name);
            Box::new(Trail { title: format!("the {name}"), walk, ..trail.clone() })
        });
        let exit = walk
            .last()
            .filter(|&&last| self.leaves_the_grid() && self.space.is_goal(last))
            .and_then(|last| {
                Direction::ALL
                    .into_iter()
                    .find(|way| way.advance(self.grid(), last.position()).is_none())
            });
        Trail { exit, companion, ..trail }
    }

    /// A walk that gives the right answer, with the hazard's times if there is one.
    pub fn best(&self, walk: &[State], answer: i64) -> Trail {
        Trail {
            region: self.hazard().or_else(|| Region::of_numbers(self.grid())),
            ..self.trail(format!("best walk: {}", self.amount(answer)), walk)
        }
    }

    pub(super) fn hazard(&self) -> Option<Region> {
        let hazard =
            self.words.hazard.filter(|hazard| hazard.source_cells(self.grid()).next().is_some())?;
        let caption = format!("when the {} gets to each cell", hazard.name);
        Some(Region::of_times(caption, &self.space.hazard_times))
    }

    /// The walk behind a wrong answer, if there is one.
    pub fn wrong(&self, attempt: &Attempt) -> Trail {
        let trace = &attempt.trace;
        self.wrong_along(
            attempt,
            &trace.end.map(|end| states(&trace.walk(end))).unwrap_or_default(),
        )
    }

    /// A walk on this grid, under the title of a wrong answer.
    pub(super) fn wrong_along(
        &self,
        Attempt { name, trace, .. }: &Attempt,
        walk: &[State],
    ) -> Trail {
        let title = match trace.answer {
            IMPOSSIBLE => format!("{name}: no walk"),
            answer if trace.end.is_none() => format!("{name}: {answer}"),
            answer => format!("{name}: {}", self.amount(answer)),
        };
        Trail { wrong: true, ..self.trail(title, walk) }
    }

    /// For a solver that finds no walk: one that it does make, and what that one is.
    pub fn stopped(&self, attempt: &Attempt, walk: &[State], what: &'static str) -> Trail {
        Trail { unfinished: Some(what), ..self.wrong_along(attempt, walk) }
    }
}

pub(crate) fn states(walk: &[Node]) -> Vec<State> {
    walk.iter().map(|node| node.state).collect()
}
