//! What is known of a program that runs out of time.

use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, OnceLock};

use super::trial::Trial;
use crate::campaign::remarks::Count;

#[derive(Default)]
pub(super) struct Lateness {
    /// In a hunt, somebody waits for the verdict, and no run goes on only to be measured.
    pub is_hunting: AtomicBool,
    /// A run that was out of time twice, and is not yet confirmed.
    pub failure: Mutex<Option<Trial>>,
    /// Of the first such input.
    pub count: OnceLock<Option<Count>>,
}
