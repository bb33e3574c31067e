//! What a user must know besides the verdict. Every form of report takes it from here.

use crate::app::program::Run;
use crate::app::reference::describe;
use crate::app::submission::{Concern, Submission, Warning};
use crate::campaign::hunt::Hunt;
use crate::campaign::subject::Verdict;
use crate::campaign::workers::LEAST_SMALL_RUNS;
use crate::report::hint;
use crate::support::words::{count, excerpt, number};

pub(crate) struct Qualification {
    /// A few words, to follow the verdict.
    pub brief: String,
    pub text: String,
}

pub(crate) fn all(subject: &Submission<'_>, hunt: &Hunt<'_, Run>) -> Vec<Qualification> {
    let mut all = of_search(subject, hunt);
    let warnings: Vec<_> =
        subject.review_warnings().iter().map(|it| warning(subject, it)).collect();
    let with = format!("with {}", count(warnings.len(), "warning"));
    let under = subject.needed_runtime().map(|runtime| format!("as {runtime}, "));
    for (brief, texts) in [
        (under.unwrap_or_default() + &with, warnings),
        ("but the judge may refuse the file".to_owned(), subject.refusals()),
    ] {
        all.extend((!texts.is_empty()).then(|| Qualification { brief, text: texts.join(" ") }));
    }
    all
}

/// The ways in which a search that found nothing fell short.
pub(crate) fn of_search(subject: &Submission<'_>, hunt: &Hunt<'_, Run>) -> Vec<Qualification> {
    let untried = hunt.coverage.corpus_untried;
    let corpus = (untried > 0).then(|| {
        format!(
            "It did not get through the corpus, and left {} untried: raise --budget or --cases.",
            count(untried, "case")
        )
    });
    let inferred = subject.judge.puzzle().is_inferred.then(|| {
        "The format is a guess from samples, so the statement's greatest inputs may not have been tried. Put its limits into the puzzle file, and check each GUESS there.".to_owned()
    });
    let unchecked = subject.why_unchecked().map(|why| {
        let why: Vec<_> = why.lines().take(2).map(str::trim).collect();
        format!(
            "The search for undefined behaviour could not be made in full here: {}.",
            why.join(" ").trim_end_matches('.')
        )
    });
    let dry = hunt.coverage.has_run_dry.then(|| {
        "The search ended early, since the puzzle gave no new inputs. If it has more, check that its generator seeds its random numbers with its first argument.".to_owned()
    });
    let thin = hunt.coverage.is_thin.then(|| {
        format!(
            "This pass is thin: time ran out after {}, and a sound one rests on {}. Raise --budget.",
            count(hunt.coverage.small_runs, "small input"),
            number(LEAST_SMALL_RUNS)
        )
    });
    let ways = [
        ("on few small inputs", thin),
        ("on all the inputs that the puzzle gave", dry),
        ("not the whole corpus", corpus),
        ("on a guessed format", inferred),
        ("not checked for undefined behaviour", unchecked),
    ];
    let ways = ways.into_iter().filter(|_| hunt.counterexample.is_none());
    ways.filter_map(|(brief, text)| Some(Qualification { brief: brief.to_owned(), text: text? }))
        .collect()
}

/// One paragraph, which leaves out the grid itself.
pub(crate) fn warning(subject: &Submission<'_>, warning: &Warning) -> String {
    let limits = subject.program().limits();
    let Warning { concern, trial, advice } = warning;
    let (run, size) = (&trial.run, trial.input.extent().phrase());
    let printed =
        (!run.stdout.trim().is_empty()).then(|| format!("printed {}", excerpt(run.stdout.trim())));
    let ended =
        (printed.is_none() || trial.verdict != Verdict::WrongAnswer).then(|| describe(run, limits));
    let did = printed.into_iter().chain(ended).collect::<Vec<_>>().join(" and ");
    let right = excerpt(&trial.expected.line());
    let said = match concern {
        Concern::Slow => format!(
            "It took {:.2} s on {size}, over the time limit of {} s. This machine is not the \
             judge's, so a right answer within 1.5 times the limit passes; the judge may refuse it.",
            run.time().as_secs_f64(),
            limits.time.as_secs_f64()
        ),
        Concern::SlowOnce => format!(
            "On {size} it once {}. The next run gave the right answer in time, so that is \
             not held against it.",
            describe(run, limits)
        ),
        Concern::Unlikely => format!(
            "It {did} on {size} for which the reference prints {right}. That is not held against it, since the \
             statement probably forbids such an input. {}",
            subject.judge.departures(&trial.input, &trial.expected).sentence().unwrap_or_default()
        ),
        Concern::Unrepeated => {
            let did = format!("{did} on {size} whose answer is {right}");
            match &run.earlier {
                Some(earlier) => format!(
                    "After {} in one process it once {did}. No replay of as many calls as the judge could make \
                     repeated that, so it is no verdict. The program keeps state from call to call, or depends \
                     on the clock or on chance.",
                    count(earlier.len(), "call")
                ),
                None => format!(
                    "In a resident runner it once {did}. Fresh processes did not repeat that, so it is no \
                     verdict. Either the runner caused it, or the program depends on the clock, chance or \
                     uninitialised memory."
                ),
            }
        }
        Concern::NeedsFasterRuntime => format!(
            "Submit it as {0}. Under the usual runtime, on {size}, it {1}. So the verdict is that of {0}.",
            subject.needed_runtime().unwrap_or_default(),
            describe(run, limits)
        ),
    };
    [said].into_iter().chain(advice.as_ref().map(hint::say)).collect::<Vec<_>>().join(" ")
}
