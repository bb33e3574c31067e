//! Explains the right answer: what the best walk does, or what stops every walk.

use super::dead_end::dead_end;
use super::narrator::Narrator;
use super::story::Story;
use super::trail::Trail;
use crate::engine::certificate::Certificate;
use crate::engine::hazard::NEVER;
use crate::engine::rules::{IMPOSSIBLE, Objective};
use crate::engine::space::AnyRules;
use crate::engine::state::State;
use crate::support::words::{count, list};

/// How many events of a walk are listed. The picture shows the rest.
const MOST_EVENTS: usize = 4;

/// The certificate must hold.
pub(crate) fn explain_right_answer(narrator: &Narrator<'_>, certificate: &Certificate) -> Story {
    let Certificate { answer, walk, wait, .. } = certificate;
    if *answer == IMPOSSIBLE {
        return dead_end(narrator, certificate);
    }
    let Some(&last) = walk.last() else {
        let right = Trail { title: "no walk is needed".to_owned(), ..Trail::default() };
        return Story {
            paragraphs: vec!["There is nothing to reach.".to_owned()],
            right,
            ..Story::default()
        };
    };
    let end = narrator.cell(last.position());
    let mut sentences = Vec::new();
    match narrator.space.rules.objective() {
        Objective::FarthestGoal => {
            sentences.push(format!("Of all the goals, {end} is reached last."));
        }
        Objective::LongestWait { forever } if *answer == forever => {
            sentences.push("Any wait is safe.".to_owned());
        }
        Objective::LongestWait { .. } => {
            sentences.push(format!("The longest safe wait is {}.", narrator.amount(*answer)));
        }
        Objective::NearestGoal => {}
    }
    let costs = costs(narrator, walk, *wait);
    sentences.push(if walk.len() == 1 {
        format!(
            "The start is itself a goal, which makes {}.",
            narrator.amount(narrator.space.rules.answer_for(0))
        )
    } else {
        let mut events = events(narrator, walk, &costs);
        let verb = if narrator.leaves_the_grid() { "gets to" } else { "ends at" };
        events.push(format!("{verb} {end} {}", narrator.when(walk.len() - 1)));
        let exit = || format!("steps off the grid {}", narrator.when(walk.len()));
        events.extend(narrator.leaves_the_grid().then(exit));
        format!("The best walk {}.", list(&events))
    });
    sentences.extend(closest_call(narrator, walk, &costs));
    Story {
        paragraphs: vec![sentences.join(" ")],
        right: narrator.best(walk, *answer),
        ..Story::default()
    }
}

/// The walk's cost in each of its states.
fn costs(narrator: &Narrator<'_>, walk: &[State], wait: u32) -> Vec<u32> {
    let onward = walk.windows(2).scan(wait, |cost, pair| {
        let moves = narrator.space.offered(pair[0]).into_iter().filter(|step| step.to == pair[1]);
        *cost = moves.map(|step| step.total(*cost)).min()?;
        Some(*cost)
    });
    [wait].into_iter().chain(onward).collect()
}

/// Describes the steps, except the last, on which the walk collects or uses something. Where some
/// moves are free, those that cost something count too.
fn events(narrator: &Narrator<'_>, walk: &[State], costs: &[u32]) -> Vec<String> {
    let has_free_moves = costs.windows(2).any(|pair| pair[0] == pair[1]);
    let notable = |&step: &usize| {
        let mut fields = narrator.words.fields.iter().enumerate();
        let changes = fields.any(|(at, field)| {
            (field.is_set() || field.is_budget()) && walk[step].get(at) != walk[step - 1].get(at)
        });
        changes || (has_free_moves && costs[step] > costs[step - 1])
    };
    let steps: Vec<_> = (1..walk.len() - 1).filter(notable).collect();
    let tell = |&step: &usize| {
        format!("enters {} {}", narrator.cell(walk[step].position()), narrator.when(step))
    };
    let mut events: Vec<_> = steps.iter().take(MOST_EVENTS).map(tell).collect();
    events.extend(
        (steps.len() > MOST_EVENTS)
            .then(|| format!("makes {}", count(steps.len() - MOST_EVENTS, "more such move"))),
    );
    events
}

fn closest_call(narrator: &Narrator<'_>, walk: &[State], costs: &[u32]) -> Option<String> {
    let (hazard, space) = (narrator.words.hazard?, &narrator.space);
    let margins = walk.iter().zip(costs).filter_map(|(state, cost)| {
        let time = space.hazard_times[space.grid.index(state.position())];
        (time != NEVER).then(|| (time - cost, state.position()))
    });
    let (margin, position) = margins.min()?;
    Some(format!(
        "At {} it is {} ahead of the {}.",
        narrator.cell(position),
        narrator.amount(margin.into()),
        hazard.name
    ))
}
