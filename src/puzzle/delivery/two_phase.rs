//! The two-phase approach (search to a `C`, then search again from it) and its four repairs.

use super::rules::Delivery;
use crate::grid::{Grid, Position};
use crate::puzzle::moves::{Heading, Order, Rules, State};
use crate::puzzle::search::{Node, Search, Then};
use crate::puzzle::{Ladder, Pitfall};

pub(crate) const LADDER: Ladder = Ladder {
    solvers: &["two-phase", "two-phase-headings", "two-phase-ties", "two-phase-orders"],
    pitfalls: &[
        Pitfall {
            name: "tied-heading",
            mistake: "Several headings reach the nearest C equally soon, and only one is kept.",
            repair: "Keep every equally short arrival at that C.",
        },
        Pitfall {
            name: "tied-target",
            mistake: "Both C are equally near, and only one is tried first.",
            repair: "When both C are equally near, try both.",
        },
        Pitfall {
            name: "farther-first",
            mistake: "The best walk visits the farther C first.",
            repair: "Try the farther C first as well.",
        },
        Pitfall {
            name: "later-arrival",
            mistake: "The best walk reaches its first C later than it could, with a better heading.",
            repair: "Keep longer arrivals with other headings too.",
        },
    ],
    repaired: |grid, repairs| attempt(grid, repairs, Heading::ALL, None),
};

pub(crate) fn has_delivered(node: &Node) -> bool {
    node.state.progress != 0
}

/// Whether the second phase is run from `arrival`, given the first arrival at either `C` and the
/// first at this one.
pub(crate) fn keeps(repairs: usize, arrival: &Node, first: &Node, first_here: &Node) -> bool {
    match repairs {
        0 => arrival.state == first.state,
        1 => arrival.moves == first.moves && arrival.state.progress == first.state.progress,
        2 => arrival.moves == first.moves,
        3 => arrival.moves == first_here.moves,
        _ => true,
    }
}

/// Searches over (cell, heading) from the start until `enough`. It remembers no delivery, so a
/// node's progress says only which `C` it stands on.
pub(crate) fn first_phase(
    search: &mut Search,
    rules: &Delivery<'_>,
    order: Order,
    enough: impl FnMut(&Node) -> Then,
) -> Option<usize> {
    let step = |mut from: State, heading| {
        from.progress = 0;
        rules.step(from, heading)
    };
    search.phase(rules.grid(), 0, order, step, |_, to| to.key(), enough)
}

pub(super) fn attempt(
    grid: &Grid,
    repairs: usize,
    order: Order,
    walk: Option<&mut Vec<Position>>,
) -> i64 {
    let rules = Delivery::new(grid);
    Search::from_root(rules.start(), |search| {
        let mut nearest = u32::MAX;
        first_phase(search, &rules, order, |node| {
            if has_delivered(node) {
                nearest = nearest.min(node.moves);
            }
            Then::stop_if(match repairs {
                0 => node.moves == nearest,
                1 | 2 => node.moves > nearest,
                _ => false,
            })
        });
        let (mut first, mut firsts, mut best) = (None, [None; 3], None::<usize>);
        for index in 0..search.nodes.len() {
            let arrival = search.nodes[index];
            if !has_delivered(&arrival) {
                continue;
            }
            let first_here = firsts[usize::from(arrival.state.progress)].get_or_insert(arrival);
            if keeps(repairs, &arrival, first.get_or_insert(arrival), first_here) {
                let end = search.seek_truly(&rules, index, order);
                best = best.into_iter().chain(end).min_by_key(|&end| search.nodes[end].moves);
            }
        }
        search.conclude::<Delivery>(best, walk)
    })
}
