//! Why a grid has no walk: the part that can be reached, and what stops the rest.

use super::narrator::{NO_SUCH_MOVE, Narrator, states};
use super::story::Story;
use super::trail::{Region, Trail};
use crate::engine::cells::CellKind;
use crate::engine::certificate::Certificate;
use crate::engine::direction::Direction;
use crate::engine::hazard::{NEVER, spread};
use crate::engine::search::{Method, Trace, trace};
use crate::input::Position;
use crate::support::words::{number, place};

/// How many missed targets are explained. More would only repeat the reason.
const MOST_BARRIERS: usize = 2;

pub(super) fn dead_end(narrator: &Narrator<'_>, certificate: &Certificate) -> Story {
    let (space, grid, legend) = (&narrator.space, narrator.grid(), &narrator.words.legend);
    let labelled = (0..space.len()).filter(|&index| certificate.labels[index] != NEVER);
    let region =
        Region::of_states("all that can be reached", grid, labelled.map(|at| space.state(at)));
    let open = || (0..grid.cells().len()).filter(|&cell| grid.cells()[cell] != legend.wall);
    let reached = open().filter(|&cell| region.holds(cell)).count();
    let mut paragraphs = vec![format!(
        "A walk can reach {} of the {} open cells.",
        number(reached),
        number(open().count())
    )];
    // If the goal is to collect things, no cell is a goal, and the markers are the targets.
    let mut targets: Vec<_> = space.goal_cells().collect();
    if targets.is_empty() {
        let kinds = legend.kinds(space);
        targets.extend((0..kinds.len()).filter(|&cell| matches!(kinds[cell], CellKind::Marker(_))));
    }
    let search = trace(space, Direction::ALL, || Method::DIJKSTRA);
    let everything: Vec<_> = (0..search.nodes.len()).collect();
    let missed = targets.iter().filter(|&&cell| !region.holds(cell));
    let mut failures: Vec<_> = missed
        .take(MOST_BARRIERS)
        .map(|&cell| ("It".to_owned(), everything.clone(), cell))
        .collect();
    if let Some(set) = narrator
        .words
        .fields
        .iter()
        .position(|field| field.is_set())
        .filter(|_| failures.is_empty())
    {
        for held in 1..space.values[set] {
            let nodes: Vec<_> = everything
                .iter()
                .copied()
                .filter(|&at| search.nodes[at].state.get(set) == held)
                .collect();
            let Some(&first) = nodes.first().filter(|_| failures.len() < MOST_BARRIERS) else {
                continue;
            };
            let there = Region::of_states("", grid, nodes.iter().map(|&at| search.nodes[at].state));
            let before = Region::of_states("", grid, states(&search.walk(first)));
            let subject =
                format!("After {} alone, it", narrator.cell(search.nodes[first].state.position()));
            let left = targets.iter().find(|&&cell| !there.holds(cell) && !before.holds(cell));
            failures.extend(
                left.filter(|_| held.is_power_of_two()).map(|&cell| (subject, nodes, cell)),
            );
        }
    }
    let (mut focus, mut said) = (None, Vec::new());
    for (subject, nodes, target) in failures {
        let target = grid.position(target);
        let mut text = format!("{subject} cannot get to {}.", narrator.cell(target));
        if let Some((cell, cause)) =
            barrier(narrator, &search, &nodes, target).filter(|found| !said.contains(found))
        {
            text = format!("{text} {cause}");
            focus = focus.or(Some(cell));
            said.push((cell, cause));
        }
        paragraphs.push(text);
    }
    let right = Trail { title: "no walk".to_owned(), region: Some(region), ..Trail::default() };
    Story { paragraphs, right, focus, ..Story::default() }
}

/// Where these nodes of a search come nearest to a cell that they miss, and what stops them there.
pub(crate) fn barrier(
    narrator: &Narrator<'_>,
    search: &Trace,
    nodes: &[usize],
    target: Position,
) -> Option<(Position, String)> {
    let (grid, wall) = (narrator.grid(), narrator.words.legend.wall);
    let mut moves = search.nodes.iter().flat_map(|node| narrator.space.offered(node.state));
    let is_a_step = moves.any(|step| step.kind == "step");
    // Round the walls if there is such a way, and else through them.
    [false, true].into_iter().find_map(|through_walls| {
        let away = spread(grid, [grid.index(target)], |cell| through_walls || cell != wall);
        let gap = |position| away[grid.index(position)];
        let nearest = *nodes.iter().min_by_key(|&&at| gap(search.nodes[at].state.position()))?;
        let node = search.nodes[nearest];
        let cell = Some(node.state.position()).filter(|&cell| gap(cell) != NEVER)?;
        let mut onward =
            Direction::ALL.into_iter().filter_map(|way| Some((way, way.advance(grid, cell)?)));
        let (way, to) = onward.find(|&(_, to)| gap(to) < gap(cell))?;
        let why = narrator.obstacle(&states(&search.walk(nearest)), node.cost, to);
        let (here, next) = (place(cell), narrator.cell(to));
        // A bishop or a marble makes no plain steps, so the lack of one says nothing.
        let is_idle = why == NO_SUCH_MOVE && grid.at(to.0, to.1) != wall && !is_a_step;
        let onward = if is_idle {
            String::new()
        } else {
            format!(" The way on is {way}, to {next}, but {why}.")
        };
        Some((cell, format!("It gets no nearer than {here}.{onward}")))
    })
}
