//! Results as people and programs read them: terminal text, JSON, SVG and HTML.

#[cfg(feature = "cli")]
mod drawing;
mod facts;
#[cfg(feature = "cli")]
pub(crate) mod html;
#[cfg(feature = "cli")]
pub(crate) mod svg;
pub(crate) mod terminal;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod view;

#[cfg(feature = "cli")]
pub(crate) mod comparison;
#[cfg(feature = "cli")]
pub(crate) mod hunt;
#[cfg(feature = "cli")]
pub(crate) mod json;
#[cfg(feature = "cli")]
pub(crate) mod listing;
pub(crate) mod verdicts;
