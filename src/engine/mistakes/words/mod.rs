//! What each derived mistake is called, what it does and how to mend it.

mod fields;
mod grid;
mod search;

use search::{method_words, output_words};

use super::change::Change;
use super::vocabulary::{Vocabulary, Words};
use crate::words::with_articles;

impl Vocabulary {
    pub fn of(&self, change: Change) -> Words {
        let [name, summary, fix] = match change {
            Change::Visited(visited) => self.visited(visited),
            Change::Field(field, slip) => self.slip(self.fields[field].name, slip),
            Change::Moves(moves) => self.moves(moves),
            Change::Method(method) => method_words(method),
            Change::Hazard(spread) => self.spread(spread),
            Change::Input(misread) => self.misread(misread),
            Change::Output(output) => output_words(output),
            Change::Rules => unreachable!("a puzzle gives its misreadings their words"),
        };
        [name.to_lowercase().replace(' ', "-"), with_articles(&summary), with_articles(&fix)]
    }
}
