//! Where a program's quick runs go, and what moves them elsewhere.

use super::language::Isolation;

/// This many runners may die or be spoiled before gridiff considers giving up on them.
const LOSSES_FORGIVEN: u64 = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Mode {
    /// To fresh processes, until a runner has been checked.
    #[default]
    Unchecked,
    /// To one process that keeps the program's state, as the judge's does. These are the inputs on
    /// which the other runners will be checked when they take over.
    Sharing(Vec<String>),
    /// To the runner that undoes each run, until the program does something that it cannot undo.
    Restoring,
    /// To the runner that forks or reloads.
    Isolating { runs: u64, lost: u64 },
    /// To fresh processes for good, for this reason.
    GivenUp(String),
}

pub(super) enum Event {
    /// Runs are to share their state, and later to be checked on these inputs.
    Share(Vec<String>),
    /// Runs are no longer to share their state.
    Isolate,
    /// The isolating runner agreed with fresh processes, and perhaps the restoring one too.
    Trusted {
        restoring: bool,
    },
    /// A runner of this kind ran the program. It is lost if it died or was spoiled.
    Served {
        by: Isolation,
        is_lost: bool,
    },
    /// A runner of this kind cannot run the program, for this reason.
    Declined(Isolation, String),
    GiveUp(String),
}

impl Mode {
    const ISOLATING: Self = Self::Isolating { runs: 0, lost: 0 };

    /// Whether quick runs go to a runner of this kind.
    pub fn uses(&self, isolation: Isolation) -> bool {
        matches!(
            (self, isolation),
            (Self::Sharing(_), Isolation::None)
                | (Self::Restoring, Isolation::Restore)
                | (Self::Isolating { .. }, Isolation::Fork | Isolation::Reload)
        )
    }

    /// Workers run side by side, so news of a runner that is no longer in use changes nothing.
    pub fn after(self, event: Event) -> Self {
        match (self, event) {
            (Self::GivenUp(reason), _) | (_, Event::GiveUp(reason)) => Self::GivenUp(reason),
            (mode, Event::Served { by, .. } | Event::Declined(by, _)) if !mode.uses(by) => mode,
            (_, Event::Share(checks)) => Self::Sharing(checks),
            (Self::Sharing(_), Event::Isolate) => Self::Unchecked,
            (Self::Unchecked, Event::Trusted { restoring: true }) => Self::Restoring,
            (Self::Unchecked, Event::Trusted { .. })
            | (Self::Restoring, Event::Declined(..) | Event::Served { is_lost: true, .. }) => {
                Self::ISOLATING
            }
            (Self::Isolating { .. }, Event::Declined(_, reason)) => Self::GivenUp(reason),
            (Self::Isolating { runs, lost }, Event::Served { is_lost, .. }) => {
                let (runs, lost) = (runs + 1, lost + u64::from(is_lost));
                // A runner that has to be restarted every few runs is slower than none.
                if lost > LOSSES_FORGIVEN && lost * 3 > runs {
                    Self::GivenUp(
                        "the program keeps ending its resident runner or leaving threads in it"
                            .to_owned(),
                    )
                } else {
                    Self::Isolating { runs, lost }
                }
            }
            (mode, _) => mode,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Isolation::{Fork, Restore};
    use super::*;

    fn after(events: impl IntoIterator<Item = Event>) -> Mode {
        events.into_iter().fold(Mode::default(), Mode::after)
    }

    fn served(by: Isolation, is_lost: bool) -> Event {
        Event::Served { by, is_lost }
    }

    #[test]
    fn a_declined_program_moves_to_ever_slower_ways() {
        let (trusted, declined) =
            (|| Event::Trusted { restoring: true }, |by| Event::Declined(by, "why".into()));
        assert_eq!(after([trusted(), served(Restore, false)]), Mode::Restoring);
        assert_eq!(after([trusted(), served(Restore, true)]), Mode::ISOLATING);
        // The second comes from another worker, whose runner was still the old one.
        assert_eq!(after([trusted(), declined(Restore), declined(Restore)]), Mode::ISOLATING);
        assert_eq!(
            after([trusted(), declined(Restore), declined(Fork)]),
            Mode::GivenUp("why".into())
        );
    }

    #[test]
    fn state_is_shared_until_runs_are_isolated_and_checked() {
        let share = || Event::Share(vec!["1".into()]);
        let shared =
            after([share(), served(Isolation::None, true), Event::Trusted { restoring: false }]);
        assert!(shared.uses(Isolation::None) && !shared.uses(Fork));
        assert_eq!(after([share(), Event::Isolate]), Mode::Unchecked);
        assert_eq!(
            after([share(), Event::Isolate, Event::Trusted { restoring: false }]),
            Mode::ISOLATING
        );
    }

    #[test]
    fn only_frequent_losses_end_a_runner_and_then_for_good() {
        let losing_one_in = |gap: usize| {
            let runs = (1..=30).map(|run| served(Fork, run % gap == 0));
            after([Event::Trusted { restoring: false }].into_iter().chain(runs))
        };
        assert_eq!(losing_one_in(3), Mode::Isolating { runs: 30, lost: 10 });
        let given_up = losing_one_in(2);
        assert!(matches!(&given_up, Mode::GivenUp(reason) if reason.contains("keeps ending")));
        for event in [Event::Share(Vec::new()), Event::GiveUp("later".into())] {
            assert_eq!(given_up.clone().after(event), given_up);
        }
    }
}
