//! Why a solver with a bent search goes wrong: the move at which it loses its last best walk.

use super::arrivals;
use super::best::BestWalks;
use super::story::{BEST, Culprit, Story, broken_wall};
use super::trail::Trail;
use super::words::{count, number, place};
use crate::puzzle::IMPOSSIBLE;
use crate::puzzle::delivery::rules::Delivery;
use crate::puzzle::delivery::two_phase::has_delivered;
use crate::puzzle::moves::{Heading, Rules, State};
use crate::puzzle::search::Node;
use crate::puzzle::wallbreak::rules::Wallbreak;

/// The culprit follows a best walk as far as `from`, and no best walk further.
struct Loss<'a, R> {
    rules: &'a R,
    culprit: &'a Culprit,
    /// Its place among the culprit's nodes.
    index: usize,
    from: Node,
    /// The move that the culprit refuses, and where it leads.
    heading: Heading,
    to: State,
    best: Trail,
}

impl<'a, R: Rules> Loss<'a, R> {
    fn find(rules: &'a R, culprit: &'a Culprit) -> Option<Self> {
        let (walks, search) = (BestWalks::new(rules)?, &culprit.search);
        let index = search.nodes.iter().rposition(|node| walks.passes(node))?;
        let from = search.nodes[index];
        let rest = walks.finish(&from);
        let mut walk = search.walk(index);
        walk.extend(rest.iter().map(|state| state.position()));
        let (to, best) = (*rest.first()?, Trail::of_walk(rules, BEST, walk));
        Some(Self { rules, culprit, index, from, heading: to.heading?, to, best })
    }

    /// The number that the refused move has in the picture.
    fn step(&self) -> String {
        step_number::<R>(self.from.moves + 1)
    }

    /// The first node that has marked the refused cell in a way that `clashes`.
    fn rival(&self, clashes: impl Fn(usize, &Node) -> bool) -> Option<(usize, Node)> {
        let mut nodes = self.culprit.search.nodes.iter().copied().enumerate();
        nodes.find(|(index, node)| {
            node.state.position() == self.to.position() && clashes(*index, node)
        })
    }

    fn story(self, mut paragraphs: Vec<String>, shown: usize, what: &'static str) -> Story {
        let Self { rules, culprit, .. } = self;
        let (wrong, outcome) = if culprit.got == IMPOSSIBLE {
            (
                culprit.stopped(rules, culprit.search.walk(shown), what),
                "It finds no other walk.".into(),
            )
        } else {
            let found = count(culprit.got, self.best.unit());
            (culprit.trail(rules), format!("The walk that it finds instead takes {found}."))
        };
        if let Some(last) = paragraphs.last_mut() {
            *last = format!("{last} {outcome}");
        }
        let focus = Some(self.to.position());
        Story { paragraphs, right: self.best, wrong: Some(wrong), focus, ..Story::default() }
    }

    /// For a move that the culprit's rules forbid.
    fn forbidden(self, paragraphs: [String; 2]) -> Story {
        let shown = self.index;
        self.story(paragraphs.into(), shown, "as far as it follows the best walk")
    }

    /// For a move that its visited array turns away.
    fn shadowed(self, rival: usize, paragraphs: [String; 2]) -> Story {
        self.story(paragraphs.into(), rival, "the walk that marks the cell first")
    }

    /// "The best walk enters row 1, column 2 on move 3"
    fn enters(&self) -> String {
        format!("The best walk enters {} {}", place(self.to.position()), self.step())
    }
}

fn step_number<R: Rules>(moves: u32) -> String {
    if R::BASE == 0 {
        format!("on move {}", number(moves))
    } else {
        format!("as cell {}", number(moves + 1))
    }
}

pub(super) fn no_heading(rules: &Delivery<'_>, culprit: &Culprit) -> Option<Story> {
    let loss = Loss::find(rules, culprit)?;
    let (index, rival) = loss.rival(|_, node| node.state.progress == loss.to.progress)?;
    let (barred, when) = (rival.state.heading?, step_number::<Delivery>(rival.moves));
    let paragraphs = [
        format!("{}, heading {}, and moves {barred} next.", loss.enters(), loss.heading),
        format!(
            "{} has already marked that cell, {when}, heading {barred}. That arrival may not move \
             {barred} again, and the one that may is dropped as visited.",
            culprit.name
        ),
    ];
    Some(loss.shadowed(index, paragraphs))
}

pub(super) fn no_delivered_set(rules: &Delivery<'_>, culprit: &Culprit) -> Option<Story> {
    let loss = Loss::find(rules, culprit)?;
    let (index, rival) = loss.rival(|_, node| node.state.heading == loss.to.heading)?;
    let delivered = |state: State| match state.progress {
        0 => Some("no C".to_owned()),
        0b11 => Some("both C".to_owned()),
        bit => Some(format!(
            "the C at {}",
            place(rules.grid().positions(b'C').nth(usize::from(bit) - 1)?)
        )),
    };
    let paragraphs = [
        format!(
            "{}, heading {}, with {} delivered.",
            loss.enters(),
            loss.heading,
            delivered(loss.to)?
        ),
        format!(
            "{} has already marked that cell and heading, {}, with {} delivered. It cannot tell \
             the two apart, and drops the best walk as visited.",
            culprit.name,
            step_number::<Delivery>(rival.moves),
            delivered(rival.state)?,
        ),
    ];
    Some(loss.shadowed(index, paragraphs))
}

pub(super) fn start_heading(rules: &Delivery<'_>, culprit: &Culprit) -> Option<Story> {
    let loss = Loss::find(rules, culprit)?;
    let (heading, to) = (loss.heading, place(loss.to.position()));
    Some(loss.forbidden([
        format!("Every best walk begins by moving {heading}, to {to}."),
        format!(
            "{} starts as if it had just moved {heading}, so it refuses that move.",
            culprit.name
        ),
    ]))
}

pub(super) fn no_reentry(rules: &Delivery<'_>, culprit: &Culprit) -> Option<Story> {
    let loss = Loss::find(rules, culprit)?;
    let paragraphs = [
        format!(
            "The best walk delivers to the C at {} on move {}, and enters it again {}. Every best \
             walk re-enters a delivered C.",
            place(loss.to.position()),
            number(loss.best.turning_point?),
            loss.step(),
        ),
        format!("{} treats a delivered C as a wall, so it refuses that move.", culprit.name),
    ];
    Some(loss.forbidden(paragraphs))
}

pub(super) fn previous_heading(rules: &Delivery<'_>, culprit: &Culprit) -> Option<Story> {
    let (loss, nodes) = (Loss::find(rules, culprit)?, &culprit.search.nodes);
    let first = nodes.iter().position(has_delivered);
    // The first phase ends at its first C, before the nodes from that one's parent on are done with.
    if let Some(first) = first
        && (nodes[first].parent as usize..first).contains(&loss.index)
    {
        let paragraphs = arrivals::commitment(rules, culprit.name, &nodes[first], &loss.best)?;
        let story = loss.story(paragraphs, first, "to its first C");
        return Some(Story { focus: Some(nodes[first].state.position()), ..story });
    }
    // Each phase has its own marks, and marks its root under the root's own heading.
    let root = first.filter(|&first| first <= loss.index).unwrap_or(0);
    let (index, rival) = loss.rival(|index, node| {
        let before = if index == root { node } else { &nodes[node.parent as usize] };
        index >= root && before.state.key() == loss.from.state.key()
    })?;
    let before = loss.from.state.heading?;
    let marked = if index == root {
        format!("It has marked that cell under {before} already, as the start of its second phase")
    } else {
        let (when, heading) = (step_number::<Delivery>(rival.moves), rival.state.heading?);
        format!(
            "Another arrival has done that already, {when}, by moving {before} and then {heading}"
        )
    };
    let paragraphs = [
        format!("{}, by moving {before} and then {}.", loss.enters(), loss.heading),
        format!(
            "{} would mark the cell under the earlier of those moves, {before}. {marked}, so the \
             best walk is dropped as visited.",
            culprit.name
        ),
    ];
    Some(loss.shadowed(index, paragraphs))
}

pub(super) fn no_broken_flag(rules: &Wallbreak<'_>, culprit: &Culprit) -> Option<Story> {
    let loss = Loss::find(rules, culprit)?;
    let (index, rival) = loss.rival(|_, _| true)?;
    let needed = place(broken_wall(rules, &loss.best.walk)?);
    let spent = place(broken_wall(rules, &culprit.search.walk(index))?);
    let paragraphs = [
        format!(
            "{}, with no wall broken yet, and goes on to break the wall at {needed}.",
            loss.enters()
        ),
        format!(
            "{} has already marked that cell, {} of a walk that broke the wall at {spent}. That \
             walk may break no other, and the one that may is dropped as visited.",
            culprit.name,
            step_number::<Wallbreak>(rival.moves),
        ),
    ];
    Some(loss.shadowed(index, paragraphs))
}

pub(super) fn straight_through(rules: &Wallbreak<'_>, culprit: &Culprit) -> Option<Story> {
    let loss = Loss::find(rules, culprit)?;
    let (wall, entered, left) =
        (loss.from.state.position(), loss.from.state.heading?, loss.heading);
    let story = loss.forbidden([
        format!(
            "The best walk enters the wall at {} heading {entered}, and leaves it heading {left}. \
             Every best walk turns inside the wall that it breaks.",
            place(wall)
        ),
        format!(
            "{} would leave that wall only heading {entered}, so it refuses the turn.",
            culprit.name
        ),
    ]);
    Some(Story { focus: Some(wall), ..story })
}
