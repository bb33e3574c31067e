//! Checks a certificate against the rules. It shares no code with the search that made it.

use super::certificate::Certificate;
use super::hazard::NEVER;
use super::rules::{IMPOSSIBLE, Objective};
use super::space::{AnyRules, Space};
use super::state::State;

/// Says what is wrong with a certificate.
pub(super) fn check<R: AnyRules>(
    space: &Space<'_, R>,
    certificate: &Certificate,
) -> Result<(), String> {
    let Certificate { answer, walk, wait, labels } = certificate;
    if labels.len() != space.len() {
        return Err("the labels do not cover the states".to_owned());
    }
    let objective = space.rules.objective();
    if *wait > 0 && !matches!(objective, Objective::LongestWait { .. }) {
        return Err("the walk waits before it starts".to_owned());
    }
    let needs_no_walk = objective == Objective::FarthestGoal && space.goal_cells().next().is_none();
    let cost = match walk[..] {
        [] if needs_no_walk => 0,
        [] if *answer == IMPOSSIBLE => NEVER,
        [] => return Err(format!("no walk backs the answer {answer}")),
        _ => replay(space, walk, *wait)?,
    };
    if cost != NEVER && space.answer(*wait, cost) != *answer {
        return Err(format!(
            "the walk gives {}, but the answer is {answer}",
            space.answer(*wait, cost)
        ));
    }
    match objective {
        Objective::FarthestGoal => check_farthest(space, labels, cost),
        Objective::LongestWait { .. } if cost == NEVER => no_goal_below(space, labels, 0, NEVER),
        Objective::LongestWait { .. } if *wait == space.endless_wait() => Ok(()),
        Objective::LongestWait { .. } => no_goal_below(space, labels, wait + 1, NEVER),
        Objective::NearestGoal => no_goal_below(space, labels, 0, cost),
    }
}

/// The walk's cost, if it is legal and ends in a goal.
fn replay<R: AnyRules>(space: &Space<'_, R>, walk: &[State], wait: u32) -> Result<u32, String> {
    if !space.starts(wait).contains(&walk[0]) {
        return Err("the walk does not begin at a start".to_owned());
    }
    let (mut cost, mut moves) = (wait, Vec::new());
    for (number, pair) in (1..).zip(walk.windows(2)) {
        space.rules.push_moves(space.grid, pair[0], &mut moves);
        let same = moves.drain(..).filter(|step| step.to == pair[1]);
        let cheapest = same.filter_map(|step| space.arrival(cost, &step)).min();
        cost = cheapest.ok_or_else(|| format!("move {number} is not legal"))?;
    }
    let last = walk[walk.len() - 1];
    let farthest = space.rules.objective() == Objective::FarthestGoal;
    if !space.is_goal(if farthest { State::new(last.position()) } else { last }) {
        return Err("the walk does not end in a goal".to_owned());
    }
    Ok(cost)
}

/// No start and no move from a label below `bound` undercuts a label. So no walk that costs less
/// than `bound` costs less than the label that it ends on.
fn check_labels<R: AnyRules>(
    space: &Space<'_, R>,
    labels: &[u32],
    wait: u32,
    bound: u32,
    mut each: impl FnMut(State, u32) -> Result<(), String>,
) -> Result<(), String> {
    if space.starts(wait).into_iter().any(|start| labels[space.index(start)] > wait) {
        return Err("a start undercuts its label".to_owned());
    }
    let mut moves = Vec::new();
    for (index, &label) in labels.iter().enumerate().filter(|&(_, &label)| label < bound) {
        let from = space.state(index);
        each(from, label)?;
        space.rules.push_moves(space.grid, from, &mut moves);
        for step in moves.drain(..) {
            if space.arrival(label, &step).is_some_and(|cost| cost < labels[space.index(step.to)]) {
                let (from, to) = (from.position(), step.to.position());
                return Err(format!("a move from {from:?} to {to:?} undercuts a label"));
            }
        }
    }
    Ok(())
}

fn no_goal_below<R: AnyRules>(
    space: &Space<'_, R>,
    labels: &[u32],
    wait: u32,
    bound: u32,
) -> Result<(), String> {
    check_labels(space, labels, wait, bound, |state, label| {
        if space.is_goal(state) {
            return Err(format!("the labels allow a walk that costs {label}"));
        }
        Ok(())
    })
}

/// Some goal cell is no nearer than `cost`, and the moves that keep to the labels reach each by then.
fn check_farthest<R: AnyRules>(
    space: &Space<'_, R>,
    labels: &[u32],
    cost: u32,
) -> Result<(), String> {
    check_labels(space, labels, 0, NEVER, |_, _| Ok(()))?;
    let least: Vec<_> = labels.chunks(labels.len() / space.grid.cells().len()).collect();
    let bound = space.goal_cells().filter_map(|cell| least[cell].iter().min()).max();
    if bound.is_some_and(|&bound| bound != cost) {
        return Err("the labels put the last goal at another cost".to_owned());
    }
    let (mut pending, mut reached) = (space.starts(0), vec![false; labels.len()]);
    let mut in_time = vec![false; least.len()];
    while let Some(from) = pending.pop() {
        let index = space.index(from);
        if !std::mem::replace(&mut reached[index], true) {
            in_time[space.grid.index(from.position())] |= labels[index] <= cost;
            let keeps = |step: &super::state::Move| {
                space
                    .arrival(labels[index], step)
                    .is_some_and(|at| at == labels[space.index(step.to)])
            };
            pending.extend(space.offered(from).into_iter().filter(keeps).map(|step| step.to));
        }
    }
    if cost != NEVER && space.goal_cells().any(|cell| !in_time[cell]) {
        return Err("no walk reaches one of the goals at its label".to_owned());
    }
    Ok(())
}
