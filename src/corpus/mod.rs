//! The cases that are worth keeping: finding them, and those that the library carries.

#[cfg(test)]
mod bless;
pub(crate) mod borrowed;
pub(crate) mod case;
pub(crate) mod discover;
mod embedded;
pub(crate) mod exposing;
pub(crate) mod fragile;
pub(crate) mod index;
pub(crate) mod middling;
pub(crate) mod records;

pub(crate) use case::{Case, Content, LARGE, Origin, images, name_apart};
pub(crate) use embedded::embedded;
