//! Remembers how a program and the reference differed on inputs that are probably forbidden.
//!
//! Where the statement promises a way, one program prints 0 without it and another -1. The same
//! pair of answers on another input says that this one has no way either.

use std::collections::HashSet;
use std::sync::Mutex;

use super::trial::Trial;
use crate::puzzle::Answer;
use crate::support::lock::lock;

#[derive(Default)]
pub(super) struct Excused {
    answers: Mutex<HashSet<(String, Option<String>)>>,
    /// The weight of the departures of the one that is shown.
    pub shown: Mutex<Option<u32>>,
}

fn answers(failure: &Trial) -> (String, Option<String>) {
    (failure.expected.line(), failure.got.as_ref().map(Answer::line))
}

impl Excused {
    pub fn add(&self, failure: &Trial) {
        lock(&self.answers).insert(answers(failure));
    }

    pub fn has(&self, failure: &Trial) -> bool {
        lock(&self.answers).contains(&answers(failure))
    }
}
