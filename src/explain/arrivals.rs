//! Why a two-phase solver goes wrong: the arrivals at a first `C` that it keeps, and a better one.

use super::dead_end;
use super::story::{BEST, Culprit, Story};
use super::trail::{Region, Trail};
use super::words::{count, number, place};
use crate::grid::Position;
use crate::puzzle::delivery::rules::Delivery;
use crate::puzzle::delivery::two_phase::{LADDER, first_phase, has_delivered, keeps};
use crate::puzzle::moves::{Heading, Rules};
use crate::puzzle::search::{Node, Search, Then};

/// One way to reach a first `C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrival {
    pub target: Position,
    pub heading: Heading,
    pub moves: u32,
    /// The fewest moves from there to the other `C`.
    pub left: Option<u32>,
    /// Whether the solver searches on from it.
    pub kept: bool,
    /// Whether a best walk begins with it.
    pub best: bool,
}

impl Arrival {
    pub fn total(&self) -> Option<u32> {
        Some(self.moves + self.left?)
    }

    /// "reaches the C at ... after 2 moves, heading right"
    fn reaches(&self) -> String {
        let (target, moves) = (place(self.target), count(self.moves, "move"));
        format!("reaches the C at {target} after {moves}, heading {}", self.heading)
    }

    /// "1 is enough: 3 in all"
    fn suffices(&self) -> String {
        let left = self.left.unwrap_or(0);
        let verb = if left == 1 { "is" } else { "are" };
        format!("{} {verb} enough: {} in all", number(left), number(self.moves + left))
    }
}

/// An arrival, with the search behind it.
struct Candidate {
    arrival: Arrival,
    /// The fewest repairs with which the solver keeps it.
    repairs: usize,
    /// The moves of the first arrival at the same `C`.
    soonest: u32,
    /// To the other `C` if it can be reached, and else to the arrival.
    walk: Vec<Position>,
    onward: Region,
}

/// Every arrival, in the order in which the first phase finds them.
fn candidates(rules: &Delivery<'_>, culprit: &Culprit, repairs: usize) -> Vec<Candidate> {
    let mut all: Vec<_> = Search::from_root(rules.start(), |search| {
        first_phase(search, rules, culprit.order, |_| Then::Continue);
        let arrivals = search.nodes.iter().copied().enumerate();
        let arrivals: Vec<_> = arrivals.filter(|(_, node)| has_delivered(node)).collect();
        let follow = |&(index, node): &(usize, Node)| {
            let here = |other: &&(usize, Node)| other.1.state.position() == node.state.position();
            let (first, first_here) = (arrivals[0].1, arrivals.iter().find(here)?.1);
            let needed =
                (0..=LADDER.pitfalls.len()).find(|&n| keeps(n, &node, &first, &first_here))?;
            let second_phase = search.nodes.len();
            let end = search.seek_truly(rules, index, culprit.order);
            let onward = search.nodes[second_phase..].iter().chain([&node]);
            Some(Candidate {
                arrival: Arrival {
                    target: node.state.position(),
                    heading: node.state.heading?,
                    moves: node.moves,
                    left: end.map(|end| search.nodes[end].moves - node.moves),
                    kept: needed <= repairs,
                    best: false,
                },
                repairs: needed,
                soonest: first_here.moves,
                walk: search.walk(end.unwrap_or(index)),
                onward: Region::new("all that it can reach from there", rules.grid(), onward),
            })
        };
        arrivals.iter().filter_map(follow).collect()
    });
    let least = all.iter().filter_map(|candidate| candidate.arrival.total()).min();
    for Candidate { arrival, .. } in &mut all {
        arrival.best = least.is_some() && arrival.total() == least;
    }
    all
}

/// The story of a solver that has had this many of the ladder's repairs.
pub(super) fn ladder(rules: &Delivery<'_>, culprit: &Culprit, repairs: usize) -> Option<Story> {
    let all = candidates(rules, culprit, repairs);
    let kept = || all.iter().filter(|candidate| candidate.arrival.kept);
    let used = kept().min_by_key(|candidate| candidate.arrival.total().unwrap_or(u32::MAX))?;
    let best = all.iter().filter(|candidate| candidate.arrival.best).min_by_key(|c| c.repairs)?;
    let pitfall = LADDER.pitfalls.get(best.repairs.checked_sub(1)?)?;

    let mut wrong = culprit.trail(rules);
    wrong.turning_point = Some(used.arrival.moves as usize);
    if used.arrival.left.is_none() {
        wrong = culprit.stopped(rules, used.walk.clone(), "to its first C");
        wrong.region = Some(used.onward.clone());
    }
    // An arrival that takes as long as a whole best walk cannot begin one.
    let length = best.arrival.total()?;
    let matters = |arrival: &Arrival| arrival.kept || arrival.moves < length;
    Some(Story {
        paragraphs: vec![
            what_it_does(rules, culprit.name, kept().count(), used, &best.arrival),
            what_is_better(best),
        ],
        right: Trail::of_walk(rules, BEST, best.walk.clone()),
        wrong: Some(wrong),
        focus: Some(used.arrival.target),
        arrivals: all.iter().map(|candidate| candidate.arrival).filter(matters).collect(),
        pitfall: Some(pitfall),
    })
}

fn what_it_does(
    rules: &Delivery<'_>,
    name: &str,
    kept: usize,
    used: &Candidate,
    best: &Arrival,
) -> String {
    let Arrival { target, heading, moves, left, .. } = used.arrival;
    let subject = match (kept, left) {
        (1, _) => name.to_owned(),
        (_, Some(_)) => format!("{name} keeps {kept} arrivals. The best of them"),
        (_, None) => format!("{name} keeps {kept} arrivals, and none can finish. The first"),
    };
    // If another heading does better from the same cell, the forbidden move is the whole cause.
    let hampered = best.target == target && left.is_none_or(|left| Some(left) > best.left);
    let cause =
        if hampered { format!("so it may not move {heading} again ") } else { String::new() };
    let effect = left.map_or_else(
        || "never gets to the other C".to_owned(),
        |left| format!("needs {} more", number(left)),
    );
    let mut text = format!("{subject} {}, {cause}and {effect}.", used.arrival.reaches());
    let other = rules.grid().positions(b'C').find(|&other| other != target).unwrap_or(target);
    if used.walk[..moves as usize].contains(&other) {
        text +=
            " It has passed the other C on the way, but its first phase keeps no record of that.";
    }
    if left.is_none()
        && !hampered
        && let Some(barrier) = dead_end::barrier(rules, &used.onward, other)
    {
        text = format!("{text} {barrier}");
    }
    text
}

fn what_is_better(best: &Candidate) -> String {
    let Arrival { heading, moves, target, .. } = best.arrival;
    let (target, taken, then) = (place(target), count(moves, "move"), best.arrival.suffices());
    match best.repairs {
        1 => format!("Arriving heading {heading} also takes {taken}, and then {then}."),
        2 => format!(
            "The C at {target} is just as near. Arriving there heading {heading} also takes {taken}, and then {then}."
        ),
        3 => format!(
            "The C at {target} is farther, but the better one to begin with. Arriving there heading {heading} takes {taken}, and then {then}."
        ),
        _ => format!(
            "The C at {target} can be reached in {}, but it pays to be late. Arriving there heading {heading} takes {taken}, and then {then}.",
            count(best.soonest, "move"),
        ),
    }
}

/// For a solver that goes on from `first` alone, though no best walk does.
pub(super) fn commitment(
    rules: &Delivery<'_>,
    name: &str,
    first: &Node,
    best: &Trail,
) -> Option<Vec<String>> {
    let left = Search::from_root(first.state, |search| {
        search.seek_truly(rules, 0, Heading::ALL).map(|end| search.nodes[end].moves)
    });
    let arrival = |target, heading, moves, left| Arrival {
        target,
        heading,
        moves,
        left,
        kept: false,
        best: false,
    };
    let taken = arrival(first.state.position(), first.state.heading?, first.moves, left);
    let step = best.turning_point?;
    let rest = Some((best.moves() - step) as u32);
    let better = arrival(best.walk[step], best.heading(step - 1)?, step as u32, rest);
    let effect = left.map_or_else(
        || "no walk gets to the other C".to_owned(),
        |left| format!("even an exact search needs {} more", number(left)),
    );
    Some(vec![
        format!("The best walk {}, and then {}.", better.reaches(), better.suffices()),
        format!(
            "{name} {}, and goes on from that arrival alone. From there {effect}.",
            taken.reaches()
        ),
    ])
}
