//! Finds the move at which a search loses its last best walk.

use std::collections::VecDeque;

use super::narrator::{Narrator, states};
use super::story::{Attempt, Story};
use crate::engine::direction::Direction;
use crate::engine::rules::IMPOSSIBLE;
use crate::engine::search::{Method, Node, Trace, trace};
use crate::engine::state::{Move, State};

/// The attempt follows a best walk as far as `from`, and none further.
pub(crate) struct Loss<'a> {
    narrator: &'a Narrator<'a>,
    attempt: &'a Attempt,
    /// The place of `from` among the attempt's nodes.
    pub index: usize,
    pub from: Node,
    /// The move that the best walk makes next.
    pub step: Move,
    /// The whole of that walk.
    pub best: Vec<State>,
    /// The place in it of the state that the lost move leads to.
    pub lost: usize,
    answer: i64,
}

/// For each node of the right search that lies on a best walk: the moves left, and the next one.
struct BestWalks {
    truth: Trace,
    /// By state, one more than the place of its cheapest node.
    places: Vec<u32>,
    onward: Vec<Option<(u32, u32)>>,
}

impl BestWalks {
    fn find(narrator: &Narrator<'_>) -> Option<Self> {
        let space = &narrator.space;
        let truth = trace(space, Direction::ALL, || Method::DIJKSTRA);
        let last = truth.nodes[truth.end?];
        let mut places = vec![0; space.len()];
        for (place, node) in (1..).zip(&truth.nodes) {
            places[space.index(node.state)] = place;
        }
        let mut this = Self { places, onward: vec![None; truth.nodes.len()], truth };
        let (mut backward, mut queue) = (Vec::new(), VecDeque::new());
        for (at, node) in (0..).zip(&this.truth.nodes).filter(|(_, node)| node.cost <= last.cost) {
            if node.cost == last.cost && (space.ends_search(node.state) || node.state == last.state)
            {
                this.onward[at as usize] = Some((0, at));
                queue.push_back((at, 0));
            }
            let moves = space.offered(node.state).into_iter();
            let tight = moves
                .filter_map(|step| this.place(narrator, step.to, space.arrival(node.cost, &step)?));
            backward.extend(tight.map(|to| (to as u32, at)));
        }
        backward.sort_unstable();
        while let Some((to, left)) = queue.pop_front() {
            let into = backward[backward.partition_point(|edge| edge.0 < to)..].iter();
            for &(_, from) in into.take_while(|edge| edge.0 == to) {
                if this.onward[from as usize].is_none() {
                    this.onward[from as usize] = Some((left + 1, to));
                    queue.push_back((from, left + 1));
                }
            }
        }
        Some(this)
    }

    /// The right search's node for this state, if it has this cost.
    fn place(&self, narrator: &Narrator<'_>, state: State, cost: u32) -> Option<usize> {
        narrator.space.refusal(state, cost).is_none().then_some(())?;
        let place = (self.places[narrator.space.index(state)] as usize).checked_sub(1)?;
        (self.truth.nodes[place].cost == cost).then_some(place)
    }
}

impl<'a> Loss<'a> {
    /// `None` if the grid has no walk, or if the attempt gets to the end of a best one.
    pub fn find(narrator: &'a Narrator<'a>, attempt: &'a Attempt) -> Option<Self> {
        let walks = BestWalks::find(narrator)?;
        let starts = narrator.space.starts(0);
        let on_best = attempt.trace.nodes.iter().enumerate().rev().filter_map(|(index, node)| {
            // A mistake may begin in a state that is no start.
            let start =
                || starts.iter().copied().find(|start| start.position() == node.state.position());
            let state = if node.parent as usize == index { start()? } else { node.state };
            let place = walks.place(narrator, state, node.cost)?;
            Some((walks.onward[place]?.0, index, place))
        });
        let (_, index, place) = on_best.min_by_key(|found| found.0).filter(|found| found.0 > 0)?;
        let (from, followed) = (attempt.trace.nodes[index], attempt.trace.walk(index));
        // The attempt's own way there is the better one to draw, if it is legal.
        let legal = narrator.replay(&followed) == (states(&followed), from.cost);
        let mut best = states(&if legal { followed } else { walks.truth.walk(place) });
        let lost = best.len();
        let next =
            |&at: &usize| walks.onward[at].filter(|&(left, _)| left > 0).map(|(_, to)| to as usize);
        best.extend(
            std::iter::successors(Some(place), next).skip(1).map(|at| walks.truth.nodes[at].state),
        );
        let moves =
            narrator.space.offered(best[lost - 1]).into_iter().filter(|step| step.to == best[lost]);
        let step = moves.min_by_key(|step| step.total(from.cost))?;
        Some(Self { narrator, attempt, index, from, step, best, lost, answer: walks.truth.answer })
    }

    /// "The best walk enters row 1, column 2 on move 3"
    pub fn enters(&self) -> String {
        let (cell, when) =
            (self.narrator.cell(self.step.to.position()), self.narrator.when(self.lost));
        format!("The best walk enters {cell} {when}")
    }

    /// For an attempt that finds no walk, the one to its node `shown` is drawn, and called `what`.
    pub fn story(self, mut paragraphs: Vec<String>, shown: usize, what: &'static str) -> Story {
        let Self { narrator, attempt, .. } = self;
        let (wrong, outcome) = match attempt.trace.answer {
            IMPOSSIBLE => {
                let walk = states(&attempt.trace.walk(shown));
                (narrator.stopped(attempt, &walk, what), "It finds no other walk.".to_owned())
            }
            answer => {
                let found = narrator.amount(answer);
                (narrator.wrong(attempt), format!("The walk that it finds instead takes {found}."))
            }
        };
        if let Some(last) = paragraphs.last_mut() {
            *last = format!("{last} {outcome}");
        }
        let (right, focus) =
            (narrator.best(&self.best, self.answer), Some(self.step.to.position()));
        Story { paragraphs, right, wrong: Some(wrong), focus, ..Story::default() }
    }
}
