//! Writes results as terminal text, JSON, SVG and HTML.

#[cfg(feature = "cli")]
mod arrows;
mod diagnosis;
#[cfg(feature = "cli")]
mod drawing;
mod facts;
pub(crate) mod failure;
#[cfg(feature = "cli")]
pub(crate) mod html;
pub(crate) mod inspection;
#[cfg(feature = "cli")]
pub(crate) mod svg;
pub(crate) mod terminal;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod view;

#[cfg(feature = "cli")]
pub(crate) mod class;
#[cfg(feature = "cli")]
pub(crate) mod comparison;
#[cfg(feature = "cli")]
pub(crate) mod hunt;
#[cfg(feature = "cli")]
pub(crate) mod json;
#[cfg(feature = "cli")]
pub(crate) mod listing;
