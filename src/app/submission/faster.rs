//! Moves a program that is too slow to a faster runtime that its judge offers, as `PyPy` is for Python.

use std::sync::atomic::Ordering;

use super::program::Submission;
use super::slowness;
use super::trial::{Trial, judged};
use super::warning::Concern;
use crate::app::program::{Options, Program, ProgramError, Source};
use crate::app::reference::describe;
use crate::campaign::remarks::Hint;
use crate::campaign::subject::Verdict;
use crate::support::error::{Error, Result};

impl Submission<'_> {
    /// Whether the faster runtime answers in time, and so takes over from now on.
    pub(super) fn move_to_faster_runtime(&self, slow: &Trial) -> Result<bool> {
        if self.program().faster_runtime().is_some() && self.is_hopeless(slow) {
            return Ok(false);
        }
        let Some((program, trial)) = self.try_faster_runtime(slow)? else { return Ok(false) };
        let has_answered = matches!(trial.verdict, Verdict::Passed | Verdict::WrongAnswer);
        if has_answered {
            self.judge.warm_up(program)?;
            self.warnings.start_anew(Concern::NeedsFasterRuntime, slow);
            self.faster.is_in_use.store(true, Ordering::Release);
        }
        Ok(has_answered)
    }

    /// `None` unless the judge offers a faster runtime than the one in use.
    pub(super) fn faster_runtime_hint(&self, slow: &Trial) -> Option<Hint> {
        let faster = self.program().faster_runtime()?;
        if self.faster.outcome.get().is_none() {
            self.try_faster_runtime(slow).ok()?;
        }
        let (judge, outcome) =
            (self.options.limits.judge.profile().name, self.faster.outcome.get()?.clone());
        Some(Hint::FasterRuntime {
            name: faster.name,
            judge,
            offered_as: faster.offered_as,
            outcome,
        })
    }

    fn try_faster_runtime(&self, slow: &Trial) -> Result<Option<(&Program, Trial)>> {
        let format = self.judge.puzzle().format();
        let Some(faster) =
            self.program().faster_runtime().filter(|_| !slowness::is_endless_loop(format, slow))
        else {
            return Ok(None);
        };
        let (name, command) = (faster.name, faster.command);
        let say = |outcome: String| _ = self.faster.outcome.set(outcome);
        if matches!(self.source, Source::Command(_)) {
            say(format!("Put `{command}` in the command to try it."));
            return Ok(None);
        }
        let options = Options { faster_runtime: true, ..self.options.clone() };
        match self.faster.program.get_or_init(|| Program::build(&self.source, &options)) {
            Ok(program) => {
                let run = program
                    .run_fresh_within(&format.write_input(&slow.input), program.limits().time)?;
                let trial = judged(self.judge, &slow.input, slow.expected.clone(), run)?;
                let did = match trial.verdict {
                    Verdict::Passed => {
                        format!("gave the right answer in {:.2} s", trial.run.cpu.as_secs_f64())
                    }
                    Verdict::WrongAnswer => "gave a wrong answer".to_owned(),
                    Verdict::TimeLimit => {
                        format!("had not answered after {} s", program.limits().time.as_secs_f64())
                    }
                    _ => describe(&trial.run, program.limits()),
                };
                say(format!("Under {name}, on {}, it {did}.", slow.input.extent().phrase()));
                return Ok(Some((program, trial)));
            }
            Err(ProgramError::Interrupted) => return Err(Error::Interrupted),
            Err(ProgramError::MissingTool { .. }) => {
                say(format!("Install `{command}`, and gridiff tries it too."));
            }
            Err(error) => say(format!("It could not be tried here: {error}")),
        }
        Ok(None)
    }
}
