//! What a grid's answer depends on.
//!
//! A grid is fragile for a class of moves if every best walk makes such a move, and for a merge if
//! the answer changes when two classes of state share one visited mark. A program that mishandles
//! the class is wrong on the grid, whatever its fault is called.

use std::collections::VecDeque;

use super::IMPOSSIBLE;
use super::moves::{Heading, Kind, Order, Rules, State};
use super::search::{Node, Search, bent};

/// Sorted, with no repeats.
pub(crate) type Fragility = Vec<Trait>;

/// How a move relates to the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Turn {
    First,
    Straight,
    Side,
    Back,
}

/// One thing that the answer depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Trait {
    /// Leaving this kind of cell with this turn.
    Turn {
        on: Kind,
        turn: Turn,
    },
    /// Entering this kind of cell again, or after another walk did with the same progress.
    Revisit {
        to: Kind,
        progress: u8,
    },
    /// Moving this way at all.
    Direction(Heading),
    Headings {
        on: Kind,
        before: Option<Heading>,
        after: Heading,
        progress: u8,
    },
    Crossing {
        from: Kind,
        to: Kind,
        heading: Heading,
        progress: u8,
    },
    /// `sides` has a bit for each edge of the grid that the cell touches.
    Border {
        to: Kind,
        sides: u8,
        heading: Heading,
        progressed: bool,
    },
    /// Entering a cell this many moves (at most 4) after the first walk with the same progress.
    Late {
        to: Kind,
        by: u8,
        heading: Heading,
        progress: u8,
    },
    /// Entering a cell this many moves (at most 4) after the first walk with other progress.
    Behind {
        to: Kind,
        by: u8,
        progress: u8,
        other: u8,
    },
    /// Telling apart two headings, before or after the first progress.
    MergedHeadings {
        kept: Heading,
        lost: Heading,
        progressed: bool,
    },
    /// Telling apart headings on this kind of cell.
    MergedOn(Kind),
    MergedProgress {
        kept: u8,
        lost: u8,
    },
    /// Keeping states on this kind of cell in their place in the queue, with directions tried in
    /// this order: it takes a near tie, which one order may decide rightly and another not.
    QueueOrder {
        on: Kind,
        order: Order,
    },
    /// Remembering the heading on this kind of cell.
    ForgottenHeading {
        on: Kind,
        progress: u8,
    },
    /// Remembering progress on this kind of cell.
    ForgottenProgress {
        on: Kind,
    },
    /// No walk reaches the goal, though one makes this much progress.
    Stuck {
        progress: u8,
    },
}

impl Trait {
    /// A few words, fit for a file name.
    pub fn slug(self) -> String {
        let words = match self {
            Self::Turn { on, turn } => format!("{turn:?}-move-from-{on:?}"),
            Self::Revisit { to, .. } => format!("revisit-{to:?}"),
            Self::Direction(heading) => format!("move-{heading}"),
            Self::Headings { on, before: None, after, .. } => format!("{after}-from-{on:?}"),
            Self::Headings { on, before: Some(before), after, .. } => {
                format!("{before}-then-{after}-on-{on:?}")
            }
            Self::Crossing { from, to, .. } => format!("{from:?}-to-{to:?}"),
            Self::Border { to, .. } => format!("{to:?}-at-border"),
            Self::Late { to, .. } => format!("late-at-{to:?}"),
            Self::Behind { to, .. } => format!("behind-at-{to:?}"),
            Self::MergedHeadings { kept, lost, .. } => format!("{kept}-differs-from-{lost}"),
            Self::QueueOrder { on, .. } => format!("queue-order-on-{on:?}"),
            Self::MergedOn(kind) => format!("headings-differ-on-{kind:?}"),
            Self::MergedProgress { .. } => "progress-differs".to_owned(),
            Self::ForgottenHeading { on, .. } => format!("heading-kept-on-{on:?}"),
            Self::ForgottenProgress { on } => format!("progress-kept-on-{on:?}"),
            Self::Stuck { .. } => "impossible".to_owned(),
        };
        words.to_lowercase()
    }
}

const NEVER: u32 = u32::MAX;

pub(super) fn measure<R: Rules>(rules: &R) -> Fragility {
    let (answer, mut traits) = Search::from_root(rules.start(), |search| {
        let step = |from, heading| rules.step(from, heading);
        let end = search.seek(rules, 0, Heading::ALL, step, |_, to| to.key());
        let answer = search.conclude::<R>(end, None);
        if let Some(end) = end {
            (answer, Distances::new(rules, &search.nodes).unavoidable(search.nodes[end].moves))
        } else {
            let made = search.nodes.iter().fold(0, |made, node| made | node.state.progress);
            (answer, vec![Trait::Stuck { progress: made }])
        }
    });
    // A merge only loses walks, so it cannot change a -1.
    if answer != IMPOSSIBLE {
        merges(rules, answer, &mut traits);
        queue_jumps(rules, answer, &mut traits);
    }
    lapses(rules, answer, &mut traits);
    traits.sort_unstable();
    traits
}

struct Distances<'a, R> {
    rules: &'a R,
    nodes: &'a [Node],
    /// For each cell and progress, the moves of the first walk there.
    earliest: Vec<[u32; 4]>,
}

impl<'a, R: Rules> Distances<'a, R> {
    fn new(rules: &'a R, nodes: &'a [Node]) -> Self {
        let mut earliest = vec![[NEVER; 4]; rules.grid().cells().len()];
        for Node { state, moves, .. } in nodes.iter().rev() {
            earliest[rules.grid().index(state.position())][usize::from(state.progress)] = *moves;
        }
        Self { rules, nodes, earliest }
    }

    /// The classes that every best walk uses: from the goal backwards, what all of a state's best
    /// continuations have in common.
    fn unavoidable(&self, length: u32) -> Vec<Trait> {
        let mut later: Vec<(State, Vec<Trait>)> = Vec::new();
        let levels = self.nodes.chunk_by(|a, b| a.moves == b.moves).rev();
        for level in levels.filter(|level| level[0].moves < length) {
            let needs = |node: &Node| {
                let onward = Heading::ALL.into_iter().filter_map(|heading| {
                    let to = self.rules.step(node.state, heading)?;
                    let mut needs = if self.rules.is_goal(to) {
                        Vec::new()
                    } else {
                        later.iter().find(|(state, _)| *state == to)?.1.clone()
                    };
                    self.classes(node, heading, to, &mut needs);
                    Some(needs)
                });
                let common = onward.reduce(|mut common, other| {
                    common.retain(|class| other.binary_search(class).is_ok());
                    common
                });
                Some((node.state, common?))
            };
            later = level.iter().filter_map(needs).collect();
        }
        later.pop().map(|(_, needs)| needs).unwrap_or_default()
    }

    /// Adds the classes of one move to a sorted list.
    fn classes(&self, node: &Node, heading: Heading, next: State, classes: &mut Vec<Trait>) {
        let mut add = |class| {
            if let Err(place) = classes.binary_search(&class) {
                classes.insert(place, class);
            }
        };
        let (grid, before, progress) = (self.rules.grid(), node.state.heading, node.state.progress);
        let (from, to) = (self.rules.kind(node.state.position()), self.rules.kind(next.position()));
        let turn = match before {
            None => Turn::First,
            Some(before) if before == heading => Turn::Straight,
            Some(before) if before == heading.reversed() => Turn::Back,
            Some(_) => Turn::Side,
        };
        add(Trait::Turn { on: from, turn });
        add(Trait::Direction(heading));
        add(Trait::Headings { on: from, before, after: heading, progress });
        add(Trait::Crossing { from, to, heading, progress });
        let edge = |side: Heading| u8::from(side.advance(grid, next.position()).is_none());
        let sides = Heading::ALL.into_iter().fold(0, |sides, side| sides * 2 + edge(side));
        add(Trait::Border { to, sides, heading, progressed: progress > 0 });
        for (other, first) in (0..).zip(self.earliest[grid.index(next.position())]) {
            let Some(by) = (node.moves + 1).checked_sub(first) else { continue };
            let by = by.min(4) as u8;
            if other != next.progress {
                add(Trait::Behind { to, by, progress: next.progress, other });
            } else if by > 0 {
                add(Trait::Revisit { to, progress });
                add(Trait::Late { to, by, heading, progress });
            }
        }
    }
}

fn merges<R: Rules>(rules: &R, answer: i64, traits: &mut Vec<Trait>) {
    let mut merge = |class: Trait, rename: &dyn Fn(&mut State)| {
        let key = |_, mut to| {
            rename(&mut to);
            R::key(to)
        };
        if bent(rules, Heading::ALL, None, |from, heading| rules.step(from, heading), key) != answer
        {
            traits.push(class);
        }
    };
    let progress_pairs = if R::HEADING_MATTERS { &[(0, 1), (0, 2), (1, 2)][..] } else { &[(0, 1)] };
    for &(kept, lost) in progress_pairs {
        merge(Trait::MergedProgress { kept, lost }, &|state| {
            if state.progress == lost {
                state.progress = kept;
            }
        });
    }
    for progressed in [false, true].into_iter().filter(|_| R::HEADING_MATTERS) {
        for (index, kept) in Heading::ALL.into_iter().enumerate() {
            for &lost in &Heading::ALL[index + 1..] {
                merge(Trait::MergedHeadings { kept, lost, progressed }, &|state| {
                    if (state.progress > 0) == progressed && state.heading == Some(lost) {
                        state.heading = Some(kept);
                    }
                });
            }
        }
    }
    for kind in [Kind::Start, Kind::Target].into_iter().filter(|_| R::HEADING_MATTERS) {
        merge(Trait::MergedOn(kind), &|state| {
            if rules.kind(state.position()) == kind {
                state.heading = None;
            }
        });
    }
}

/// A search that takes some states out of turn marks others by a walk that is slightly too long.
fn queue_jumps<R: Rules>(rules: &R, answer: i64, traits: &mut Vec<Trait>) {
    use Heading::{Down, Left, Right, Up};
    // With a grid's eight symmetries, these three stand for all 24.
    const ORDERS: [Order; 3] =
        [[Down, Right, Up, Left], [Down, Up, Right, Left], [Down, Right, Left, Up]];
    let (grid, on) = (rules.grid(), if R::HEADING_MATTERS { Kind::Target } else { Kind::Wall });
    let hasty = |order: Order| {
        let mut seen = vec![0_u32; grid.cells().len()];
        let mut queue = VecDeque::from([(rules.start(), R::BASE)]);
        while let Some((from, length)) = queue.pop_front() {
            for to in order.into_iter().filter_map(|heading| rules.step(from, heading)) {
                let seen = &mut seen[grid.index(to.position())];
                if rules.is_goal(to) {
                    return length + 1;
                } else if *seen >> R::key(to) & 1 == 0 {
                    *seen |= 1 << R::key(to);
                    if rules.kind(to.position()) == on {
                        queue.push_front((to, length + 1));
                    } else {
                        queue.push_back((to, length + 1));
                    }
                }
            }
        }
        answer
    };
    let misled = ORDERS.into_iter().filter(|&order| hasty(order) != answer);
    traits.extend(misled.map(|order| Trait::QueueOrder { on, order }));
}

/// The opposite faults: a program that forgets part of its state finds walks that are not there.
fn lapses<R: Rules>(rules: &R, answer: i64, traits: &mut Vec<Trait>) {
    let mut lapse = |class: Trait, on: Kind, forget: &dyn Fn(&mut State)| {
        let step = |mut from: State, heading| {
            if rules.kind(from.position()) == on {
                forget(&mut from);
            }
            rules.step(from, heading)
        };
        if bent(rules, Heading::ALL, None, step, |_, to| R::key(to)) != answer {
            traits.push(class);
        }
    };
    for on in [Kind::Floor, Kind::Wall, Kind::Start] {
        lapse(Trait::ForgottenProgress { on }, on, &|state| state.progress = 0);
    }
    for on in [Kind::Start, Kind::Target].into_iter().filter(|_| R::HEADING_MATTERS) {
        for progress in [1, 2] {
            lapse(Trait::ForgottenHeading { on, progress }, on, &|state| {
                if state.progress == progress {
                    state.heading = None;
                }
            });
        }
    }
}
