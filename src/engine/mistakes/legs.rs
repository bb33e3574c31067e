//! The mistakes that do not simply stop at the first goal: they search in legs, or to the end.

use super::change::Slip;
use crate::engine::direction::{Direction, Order};
use crate::engine::search::{Method, Node, Policy, Search, Trace};
use crate::engine::space::{AnyRules, Space};

/// Stops at a goal, or at a set that differs from this one.
struct UntilGain(usize, usize);

impl Policy for UntilGain {
    fn stops_at<R: AnyRules>(&mut self, space: &Space<'_, R>, node: &Node) -> bool {
        space.ends_search(node.state) || node.state.get(self.0) != self.1
    }
}

/// Each leg goes to the nearest gain, and the next goes on from there alone.
pub(super) fn greedy<R: AnyRules>(space: &Space<'_, R>, order: Order, field: usize) -> Trace {
    let mut search = Search::new(space, order, &Method::DIJKSTRA, 0);
    let (mut roots, mut held) = (search.starts(), 0);
    // Rules that give members back could keep it going for ever.
    for _ in 0..space.values[field] {
        let Some(end) = search.phase(roots, &mut UntilGain(field, held)) else { break };
        if space.is_goal(search.nodes[end].state) {
            return search.finish(Some(end));
        }
        (roots, held) = (end..end + 1, search.nodes[end].state.get(field));
    }
    search.finish(None)
}

struct Exhaustive;

impl Policy for Exhaustive {
    fn stops_at<R: AnyRules>(&mut self, _: &Space<'_, R>, _: &Node) -> bool {
        false
    }
}

/// Finds the best goal for each value of a budget, and then picks among them wrongly.
pub(super) fn by_count<R: AnyRules>(space: &Space<'_, R>, field: usize, slip: Slip) -> Trace {
    let mut search = Search::new(space, Direction::ALL, &Exhaustive, 0);
    search.phase(search.starts(), &mut Exhaustive);
    let mut best = vec![None::<(u32, usize)>; space.values[field]];
    for (at, node) in search.nodes.iter().enumerate().filter(|(_, node)| space.is_goal(node.state))
    {
        let best = &mut best[node.state.get(field)];
        *best = best.iter().copied().chain([(node.cost, at)]).min();
    }
    // `None` is the least, as 0 or -1 for "not reached" is.
    let end =
        if slip == Slip::DearestCount { best.into_iter().max() } else { best.into_iter().min() };
    search.finish(end.flatten().map(|(_, at)| at))
}
