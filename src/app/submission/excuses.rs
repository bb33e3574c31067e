//! Sets aside the failures on inputs that the statement probably forbids.

use super::program::Submission;
use super::trial::Trial;
use super::warning::Concern;
use crate::campaign::subject::Pace;
use crate::input::Input;
use crate::puzzle::Answer;
use crate::support::error::Result;
use crate::support::lock::lock;

impl Submission<'_> {
    pub(super) fn has_outrun_reference(&self, trial: &Trial) -> bool {
        let got = trial.got.as_ref().filter(|_| trial.failed());
        got.is_some_and(|got| self.judge.has_overflowed(&trial.expected, got))
    }

    /// Past the samples of a guessed format, a right program may take any time, so it gets little.
    pub(super) fn stalls_beyond_samples(&self, input: &Input, expected: &Answer) -> Result<bool> {
        let departures = self.judge.departures(input, expected);
        Ok((departures.is_larger || departures.is_unlikely())
            && self.run(input, expected.clone(), Pace::Brief)?.run.stalled)
    }

    pub(super) fn is_excused(&self, failure: &Trial) -> Result<bool> {
        let departures = self.judge.departures(&failure.input, &failure.expected);
        if departures.is_unlikely() {
            self.excused.add(failure);
            let (mut shown, weight) = (lock(&self.excused.shown), departures.weight());
            if failure.verdict.is_wrong_result() && shown.is_none_or(|shown| weight < shown) {
                *shown = Some(weight);
                self.warnings.withdraw(Concern::Unlikely);
                self.warnings.add(Concern::Unlikely, failure);
            }
            return Ok(true);
        }
        Ok(self.has_outrun_reference(failure)
            || (departures.is_in_answer && self.excused.has(failure))
            || self.judge.is_unstable(&failure.input, &failure.expected)?)
    }
}
