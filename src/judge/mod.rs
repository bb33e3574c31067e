//! Who knows the right answer: a built-in reference, or the program that a puzzle file names.

mod authority;
mod checker;
mod ending;
mod file;
mod memo;
mod named;
pub(crate) mod starter;
mod validator;

pub(crate) use authority::{DOUBTFUL_TIME, Judge};
pub(crate) use ending::{describe, hints};
pub(crate) use named::Named;
