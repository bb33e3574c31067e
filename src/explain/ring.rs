//! Why a ring queue goes wrong: the moment at which it overflows.

use super::story::{Culprit, Story};
use super::trail::{Region, Trail};
use super::words::{count, number, place};
use crate::puzzle::IMPOSSIBLE;
use crate::puzzle::moves::Rules;
use crate::puzzle::search::{Search, Then};
use crate::puzzle::wallbreak::flawed::RING_SLOTS;
use crate::puzzle::wallbreak::rules::Wallbreak;

/// Until it overflows, the ring holds just what a true queue does.
pub(super) fn overflow(rules: &Wallbreak<'_>, culprit: &Culprit, truth: &Story) -> Option<Story> {
    Search::from_root(rules.start(), |search| {
        let step = |from, heading| rules.step(from, heading);
        let key = |_, to| Wallbreak::key(to);
        search.phase(rules.grid(), 0, culprit.order, step, key, |_| Then::Continue);
        let nodes = &search.nodes;
        let exit = nodes.iter().position(|node| rules.is_goal(node.state))?;
        // When a node joins the queue, its parent was the last to leave.
        let queued = nodes.iter().enumerate().take_while(|(_, node)| (node.parent as usize) < exit);
        let waiting = queued.map(|(index, node)| index - node.parent as usize);
        let (full, peak) = (waiting.clone().position(|now| now >= RING_SLOTS)?, waiting.max()?);
        let outcome = match culprit.got {
            IMPOSSIBLE => "What is left never gets to the exit.".to_owned(),
            got => format!("What is left gets to the exit in {}.", count(got, "cell")),
        };
        let focus = nodes[full].state.position();
        let paragraphs = vec![
            format!(
                "A search of this grid has up to {} waiting in its queue.",
                count(peak, "state")
            ),
            format!(
                "{} has {} slots. They are full when it queues {} as cell {} of a walk: the tail \
                 catches up with the head, and every waiting state is lost. {outcome}",
                culprit.name,
                number(RING_SLOTS),
                place(focus),
                number(nodes[full].moves + 1),
            ),
        ];
        let region = Region::new("reached when the ring fills", rules.grid(), &nodes[..=full]);
        let wrong = Some(Trail { region: Some(region), ..culprit.trail(rules) });
        Some(Story {
            paragraphs,
            right: truth.right.clone(),
            wrong,
            focus: Some(focus),
            ..Story::default()
        })
    })
}
