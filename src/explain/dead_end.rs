//! Why an answer is -1: the part that can be reached, and what stops the rest.

use std::collections::VecDeque;
use std::fmt;

use super::story::Story;
use super::trail::{Region, Trail};
use super::words::{count, number, place};
use crate::grid::{Grid, Position};
use crate::puzzle::delivery::rules::Delivery;
use crate::puzzle::moves::{Heading, Kind, Rules};
use crate::puzzle::search::{Node, Search};
use crate::puzzle::wallbreak::rules::Wallbreak;

const REACHED: &str = "all that can be reached";

/// The least cost from `start` to each cell, where entering a cell costs 0 or 1 or is barred.
pub(super) fn distances(
    grid: &Grid,
    start: Position,
    cost: impl Fn(Position) -> Option<u32>,
) -> Vec<Option<u32>> {
    let mut least = vec![None; grid.cells().len()];
    least[grid.index(start)] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((from, spent)) = queue.pop_front() {
        for to in Heading::ALL.into_iter().filter_map(|heading| heading.advance(grid, from)) {
            // The cost depends on the cell alone, so the first way into it is the cheapest.
            let (None, Some(cost)) = (least[grid.index(to)], cost(to)) else { continue };
            least[grid.index(to)] = Some(spent + cost);
            if cost == 0 {
                queue.push_front((to, spent));
            } else {
                queue.push_back((to, spent + cost));
            }
        }
    }
    least
}

/// A cell from which the way on is the one move that is forbidden there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Barrier {
    cell: Position,
    heading: Heading,
}

impl fmt::Display for Barrier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cell, heading) = (place(self.cell), self.heading);
        write!(
            f,
            "It gets no nearer than {cell}: it can enter that cell only heading {heading}, and would have to move {heading} again."
        )
    }
}

/// Where a whole search comes nearest to a target that it misses; `None` if walls lie between.
pub(super) fn barrier(rules: &Delivery<'_>, region: &Region, target: Position) -> Option<Barrier> {
    let grid = rules.grid();
    let away = distances(grid, target, |cell| (rules.kind(cell) != Kind::Wall).then_some(1));
    let reached = (0..away.len()).filter(|&index| region.cells[index]);
    let (gap, nearest) = reached.filter_map(|index| Some((away[index]?, index))).min()?;
    let cell = grid.position(nearest);
    let closer = |to| away[grid.index(to)].is_some_and(|away| away < gap);
    let heading = Heading::ALL.into_iter().find(|h| h.advance(grid, cell).is_some_and(closer))?;
    Some(Barrier { cell, heading })
}

fn story(paragraphs: Vec<String>, region: Region, focus: Option<Position>) -> Story {
    let right = Trail { title: "no walk".to_owned(), region: Some(region), ..Trail::default() };
    Story { paragraphs, right, focus, ..Story::default() }
}

pub(super) fn delivery(rules: &Delivery<'_>) -> Story {
    let grid = rules.grid();
    Search::from_root(rules.start(), |search| {
        search.seek_truly(rules, 0, Heading::ALL);
        let region = Region::new(REACHED, grid, &search.nodes);
        let open = grid.cells().len() - grid.positions(b'#').count();
        let mut paragraphs = vec![format!(
            "A walk from S can reach {} of the {} open cells.",
            number(region.len()),
            number(open)
        )];
        let targets: Vec<_> = grid.positions(b'C').collect();
        let mut focus = None;
        let mut stop = |lead: String, barrier: Option<Barrier>| {
            focus = focus.or(barrier.as_ref().map(|barrier| barrier.cell));
            barrier.map(|barrier| format!("{lead} {barrier}"))
        };
        let missed: Vec<_> = targets.iter().filter(|&&at| !region.cells[grid.index(at)]).collect();
        let barriers: Vec<_> =
            missed.iter().map(|&&at| (at, barrier(rules, &region, at))).collect();
        let causes: Vec<_> = match barriers[..] {
            [(_, one), (_, other)] if one == other => vec![("either C".to_owned(), one)],
            _ => barriers
                .iter()
                .map(|&(at, cause)| (format!("the C at {}", place(at)), cause))
                .collect(),
        };
        for (target, barrier) in causes {
            let walled = || format!("Walls keep it from {target}.");
            paragraphs
                .push(stop(format!("It cannot get to {target}."), barrier).unwrap_or_else(walled));
        }
        if missed.is_empty() {
            paragraphs[0] += " It can get to either C, but not to both.";
            for (progress, from, to) in [(1, targets[0], targets[1]), (2, targets[1], targets[0])] {
                let after = search.nodes.iter().filter(|node| node.state.progress == progress);
                let lead = format!("After the C at {} it cannot get to the other.", place(from));
                paragraphs
                    .extend(stop(lead, barrier(rules, &Region::new(REACHED, grid, after), to)));
            }
        }
        story(paragraphs, region, focus.or(missed.first().map(|&&target| target)))
    })
}

pub(super) fn wallbreak(rules: &Wallbreak<'_>) -> Story {
    let grid = rules.grid();
    let walls = distances(grid, (0, 0), |cell| Some((rules.kind(cell) == Kind::Wall).into()));
    Search::from_root(rules.start(), |search| {
        search.seek_truly(rules, 0, Heading::ALL);
        let region = Region::new(REACHED, grid, &search.nodes);
        let unbroken = search.nodes.iter().filter(|node| node.state.progress == 0).count();
        let to_exit = |node: &&Node| {
            let ((row, col), (bottom, right)) = (node.state.position(), rules.exit());
            bottom - row + right - col
        };
        let nearest =
            search.nodes.iter().min_by_key(to_exit).map_or((0, 0), |n| n.state.position());
        let text = format!(
            "A walk can reach {} without breaking a wall, and {} by breaking one. It gets no \
             nearer to the exit than {}. Every way to the exit crosses at least {}.",
            count(unbroken, "cell"),
            number(region.len()),
            place(nearest),
            count(walls[grid.index(rules.exit())].unwrap_or(0), "wall"),
        );
        story(vec![text], region, Some(nearest))
    })
}
