//! Somebody's program as the subject of a campaign.

mod program;
mod pypy;
pub(crate) mod suite;
mod trial;
mod warning;

pub(crate) use program::{Submission, name_of};
pub(crate) use trial::Trial;
pub(crate) use warning::{Concern, Warning};
