//! What there is to say about a grid, and to draw, as data.

mod board;
mod dead_end;
mod loss;
mod mistaken;
mod narrator;
mod story;
mod trail;
mod truth;

pub(crate) use board::Board;
pub(crate) use dead_end::barrier;
pub(crate) use loss::Loss;
pub(super) use mistaken::mistaken;
pub(crate) use narrator::{Narrator, states};
pub(crate) use story::{Attempt, Pitfall, Story, Table, Tone};
pub(crate) use trail::{Region, Trail};
pub(super) use truth::truth;
