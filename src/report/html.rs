//! Inspections as one self-contained page.

use super::{terminal, text::Style};
use crate::explain::Inspection;

/// One case of a gallery.
pub(crate) struct Exhibit<'a> {
    pub name: String,
    pub note: String,
    pub inspection: Inspection<'a>,
}

pub(crate) fn page(title: &str, inspections: &[Inspection<'_>]) -> String {
    maud::html! { (maud::DOCTYPE) title { (title) } @for one in inspections { pre { (terminal::inspection(one, &Style::PLAIN)) } } }.into_string()
}

pub(crate) fn gallery(title: &str, exhibits: &[Exhibit<'_>]) -> String {
    page(title, &exhibits.iter().map(|exhibit| exhibit.inspection.clone()).collect::<Vec<_>>())
}
