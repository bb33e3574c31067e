//! Solvers that make the mistakes people make.

use super::rules::Delivery;
use super::two_phase::{self, LADDER};
use crate::grid::{Grid, Position};
use crate::puzzle::moves::{Heading, Kind, Order, Rules, State};
use crate::puzzle::search::{Search, Then, bent};
use crate::puzzle::solver::Attempt;
use crate::puzzle::{Flaw, Solver};

type Walk<'a> = Option<&'a mut Vec<Position>>;

const ONE_SEARCH: &str = "Search once, over (row, column, heading, set of C delivered).";

/// The Java write-up's order, whose direction 0 is right.
const RIGHT_FIRST: Order = [Heading::Right, Heading::Left, Heading::Down, Heading::Up];

pub(super) fn solvers() -> Vec<Solver> {
    let flawed = |name, mistake, fix, attempt: Attempt| {
        Solver::flawed(name, mistake, Flaw { fix, attempt, order: Heading::ALL })
    };
    vec![
        flawed(
            LADDER.solvers[0],
            "Stops at the first C that it sees, then searches on from that one cell and heading.",
            ONE_SEARCH,
            |grid, order, walk| two_phase::attempt(grid, 0, order, walk),
        ),
        flawed(
            LADDER.solvers[1],
            "Goes to one nearest C first, keeping every heading that gets there equally soon.",
            ONE_SEARCH,
            |grid, order, walk| two_phase::attempt(grid, 1, order, walk),
        ),
        flawed(
            LADDER.solvers[2],
            "Keeps tied headings and tries both C when they tie, but never the farther C first.",
            ONE_SEARCH,
            |grid, order, walk| two_phase::attempt(grid, 2, order, walk),
        ),
        flawed(
            LADDER.solvers[3],
            "Tries both orders of the C, but keeps only the shortest arrivals at the first.",
            "Go on from every heading that reaches the first C, however late.",
            |grid, order, walk| two_phase::attempt(grid, 3, order, walk),
        ),
        flawed(
            "previous-heading",
            "Two phases, with cells marked visited under the heading before the move.",
            "Mark a cell under the heading that enters it, and search once with the delivered set.",
            previous_heading,
        ),
        flawed(
            "no-heading",
            "Keeps one distance per cell and delivered set, whatever the heading.",
            "Add the heading to the visited array.",
            no_heading,
        ),
        Solver::flawed(
            "start-heading",
            "Starts as if it had just moved in direction 0, so the first move cannot go that way.",
            Flaw {
                fix: "Start with a heading that is none of the four, such as -1.",
                attempt: start_heading,
                order: RIGHT_FIRST,
            },
        ),
        flawed(
            "no-delivered-set",
            "Its visited array ignores which C have been delivered.",
            "Add the set of C delivered to the visited array.",
            no_delivered_set,
        ),
        flawed(
            "no-reentry",
            "Treats a delivered C as a wall.",
            "Let the walk cross a delivered C like any floor cell.",
            no_reentry,
        ),
        flawed(
            "first-leg",
            "Prints the distance to the first C when the second cannot be reached.",
            "Print -1 unless both C were delivered.",
            first_leg,
        ),
    ]
}

fn previous_heading(grid: &Grid, order: Order, walk: Walk<'_>) -> i64 {
    let rules = Delivery::new(grid);
    let step = |from, heading| rules.step(from, heading);
    let key = |from: State, _| from.key();
    Search::from_root(rules.start(), |search| {
        let at_target = |node: &_| Then::stop_if(two_phase::has_delivered(node));
        let first = search.phase(grid, 0, order, step, key, at_target);
        let end = first.and_then(|first| search.seek(&rules, first, order, step, key));
        search.conclude::<Delivery>(end, walk)
    })
}

fn no_heading(grid: &Grid, order: Order, walk: Walk<'_>) -> i64 {
    let rules = Delivery::new(grid);
    bent(&rules, order, walk, |from, heading| rules.step(from, heading), |_, to| to.progress.into())
}

fn start_heading(grid: &Grid, order: Order, walk: Walk<'_>) -> i64 {
    let rules = Delivery::new(grid);
    let step = |mut from: State, heading| {
        from.heading.get_or_insert(order[0]);
        rules.step(from, heading)
    };
    bent(&rules, order, walk, step, |_, to| to.key())
}

fn no_delivered_set(grid: &Grid, order: Order, walk: Walk<'_>) -> i64 {
    let rules = Delivery::new(grid);
    let key = |_, mut to: State| {
        to.progress = 0;
        to.key()
    };
    bent(&rules, order, walk, |from, heading| rules.step(from, heading), key)
}

fn no_reentry(grid: &Grid, order: Order, walk: Walk<'_>) -> i64 {
    let rules = Delivery::new(grid);
    let step = |from: State, heading| {
        let fresh =
            |to: &State| rules.kind(to.position()) != Kind::Target || to.progress != from.progress;
        rules.step(from, heading).filter(fresh)
    };
    bent(&rules, order, walk, step, |_, to| to.key())
}

fn first_leg(grid: &Grid, order: Order, walk: Walk<'_>) -> i64 {
    let rules = Delivery::new(grid);
    Search::from_root(rules.start(), |search| {
        let end = search.seek_truly(&rules, 0, order);
        let end = end.or_else(|| search.nodes.iter().position(two_phase::has_delivered));
        search.conclude::<Delivery>(end, walk)
    })
}
