//! Choosing, storing and exporting the cases that are worth keeping.

pub(crate) mod borrowed;
mod case;
#[cfg(feature = "cli")]
pub(crate) mod check;
#[cfg(feature = "cli")]
pub(crate) mod choose;
pub(crate) mod discover;
mod embedded;
#[cfg(feature = "cli")]
pub(crate) mod export;
mod exposing;
pub(crate) mod fragile;
mod index;
#[cfg(feature = "cli")]
pub(crate) mod kattis;
#[cfg(feature = "cli")]
pub(crate) mod remembered;
#[cfg(feature = "cli")]
pub(crate) mod store;

#[cfg(feature = "cli")]
pub(crate) use case::name_apart;
pub(crate) use case::{Case, Content, LARGE, Origin, images};
pub(crate) use embedded::embedded;
