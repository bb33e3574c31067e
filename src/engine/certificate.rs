//! Finds the answer together with evidence for it that can be checked without searching.

use super::hazard::NEVER;
use super::queue::CheapestFirst;
use super::rules::{IMPOSSIBLE, Objective};
use super::space::{AnyRules, Space};
use super::state::State;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Certificate {
    pub answer: i64,
    /// A walk that achieves the answer; empty if there is none.
    pub walk: Vec<State>,
    /// How long that walk waits before it starts.
    pub wait: u32,
    /// For each state, a cost that no walk to it undercuts. Where the answer is a wait, these are
    /// for the shortest wait that is unsafe.
    pub labels: Vec<u32>,
}

/// Dijkstra's algorithm, with eight bytes for each state.
struct Distances {
    labels: Vec<u32>,
    /// A start is its own parent.
    parents: Vec<u32>,
    /// The first goal, if the search stopped there.
    goal: Option<usize>,
}

impl Distances {
    fn find<R: AnyRules>(space: &Space<'_, R>, wait: u32) -> Self {
        let (mut labels, mut parents) = (vec![NEVER; space.len()], vec![0; space.len()]);
        let (mut queue, mut moves) = (CheapestFirst::starting_at(wait), Vec::new());
        for start in space.starts(wait) {
            let index = space.index(start);
            (labels[index], parents[index]) = (wait, index as u32);
            queue.push(wait, start);
        }
        while let Some((cost, from)) = queue.pop() {
            let parent = space.index(from);
            if labels[parent] < cost {
                continue;
            }
            if space.ends_search(from) {
                return Self { labels, parents, goal: Some(parent) };
            }
            space.rules.push_moves(space.grid, from, &mut moves);
            for step in moves.drain(..) {
                let Some(total) = space.arrival(cost, &step) else { continue };
                let index = space.index(step.to);
                if total < labels[index] {
                    (labels[index], parents[index]) = (total, parent as u32);
                    queue.push(total, step.to);
                }
            }
        }
        Self { labels, parents, goal: None }
    }

    fn walk<R: AnyRules>(&self, space: &Space<'_, R>, end: Option<usize>) -> Vec<State> {
        let back = |&index: &usize| Some(self.parents[index] as usize).filter(|&up| up != index);
        let mut walk: Vec<_> = std::iter::successors(end, back).map(|at| space.state(at)).collect();
        walk.reverse();
        walk
    }

    /// The best state of the goal cell that is reached last, if there is any such cell.
    fn farthest<R: AnyRules>(&self, space: &Space<'_, R>) -> Option<usize> {
        let per_cell = space.len() / space.grid.cells().len();
        let label = |&index: &usize| self.labels[index];
        let best = |cell: usize| (cell * per_cell..(cell + 1) * per_cell).min_by_key(label);
        space.goal_cells().filter_map(best).max_by_key(label)
    }
}

pub(super) fn certify<R: AnyRules>(space: &Space<'_, R>) -> Certificate {
    let objective = space.rules.objective();
    let wait = match objective {
        Objective::LongestWait { .. } => {
            space.longest_wait(|wait| Distances::find(space, wait).goal.is_some()).unwrap_or(0)
        }
        Objective::NearestGoal | Objective::FarthestGoal => 0,
    };
    let found = Distances::find(space, wait);
    let end = if objective == Objective::FarthestGoal {
        let Some(last) = found.farthest(space) else {
            let answer = space.answer(0, 0);
            return Certificate { answer, walk: Vec::new(), wait, labels: found.labels };
        };
        Some(last).filter(|&last| found.labels[last] != NEVER)
    } else {
        found.goal
    };
    let answer = end.map_or(IMPOSSIBLE, |end| space.answer(wait, found.labels[end]));
    let walk = found.walk(space, end);
    let labels = match objective {
        Objective::LongestWait { .. } if end.is_some() => Distances::find(space, wait + 1).labels,
        _ => found.labels,
    };
    Certificate { answer, walk, wait, labels }
}
