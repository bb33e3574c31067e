//! Writes the commands' results as terminal text, JSON, CSV, SVG and HTML.

mod arrows;
pub(crate) mod class;
pub(crate) mod comparison;
mod drawing;
mod frames;
pub(crate) mod html;
pub(crate) mod hunt;
pub(crate) mod json;
pub(crate) mod listing;
mod named_mistake;
pub(crate) mod qualification;
pub(crate) mod suggestion;
pub(crate) mod svg;
#[cfg(test)]
mod tests;
