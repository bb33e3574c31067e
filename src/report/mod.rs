//! Results as people and programs read them: terminal text, JSON, SVG and HTML.

#[cfg(feature = "cli")]
pub(crate) mod html;
#[cfg(feature = "cli")]
pub(crate) mod svg;
pub(crate) mod terminal;
pub(crate) mod text;
