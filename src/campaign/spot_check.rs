//! Chooses which of a resident runner's inputs are run again in a fresh process.

use std::collections::BTreeMap;

use super::schedule::Stage;
use crate::input::Input;

/// An input with more cells than this is of another kind than a small one.
const SMALL_CELLS: usize = 100;

/// Where an input comes from, whether it is one row or column, and whether it is small.
type InputKind = (Stage, bool, bool);

/// The choice depends on the plan and the language alone, so threads make no difference.
pub(super) struct SpotChecks {
    gap: usize,
    longest_gap: usize,
    since_last: usize,
    /// The first input of each kind since the last check.
    candidates: BTreeMap<InputKind, Input>,
    checked: BTreeMap<InputKind, u32>,
}

impl SpotChecks {
    pub fn new(longest_gap: usize) -> Self {
        let (candidates, checked) = Default::default();
        // A short hunt gets a few checks too.
        Self { gap: longest_gap / 8, longest_gap, since_last: 0, candidates, checked }
    }

    /// Takes the next input for the runner. Now and then gives back a recent one, of the kind that
    /// has been checked least.
    pub fn after(&mut self, stage: Stage, input: &Input) -> Option<Input> {
        let kind = (
            stage,
            input.last().rows().min(input.last().cols()) == 1,
            input.cells() <= SMALL_CELLS,
        );
        self.candidates.entry(kind).or_insert_with(|| input.clone());
        self.since_last += 1;
        if self.since_last < self.gap {
            return None;
        }
        (self.since_last, self.gap) = (0, self.longest_gap.min(self.gap * 3));
        let candidates = std::mem::take(&mut self.candidates).into_iter();
        let (kind, input) = candidates.min_by_key(|(kind, _)| self.checked.get(kind).copied())?;
        *self.checked.entry(kind).or_default() += 1;
        Some(input)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashMap};

    use super::*;
    use crate::campaign::plan::Plan;
    use crate::corpus::embedded;
    use crate::puzzle::Puzzle;

    #[test]
    fn checks_are_few_and_reach_every_source_and_the_end_of_the_run() {
        let (puzzle, mut checks) = (Puzzle::delivery(), SpotChecks::new(200));
        let (mut planned, mut chosen) = (HashMap::new(), Vec::new());
        let plan = Plan::new(puzzle, &|_| None, &embedded(puzzle), 1, None).take(3_000).enumerate();
        for (number, (stage, input)) in plan.filter(|(_, (stage, _))| *stage != Stage::Extreme) {
            planned.insert(input.clone(), (number, stage));
            chosen.extend(checks.after(stage, &input).map(|input| planned[&input]));
        }
        assert!(chosen.len() <= 20, "{chosen:?}");
        let sixths: BTreeSet<_> = chosen.iter().map(|(number, _)| number / 500).collect();
        let stages: BTreeSet<_> = chosen.iter().map(|(_, stage)| stage).collect();
        assert_eq!((sixths.len(), stages.len()), (6, 5), "{chosen:?}");
    }
}
