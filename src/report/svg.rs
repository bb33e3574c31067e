//! An inspection as a figure.

use crate::explain::Inspection;

pub(crate) fn figure(inspection: &Inspection<'_>) -> String {
    maud::html! { svg xmlns="http://www.w3.org/2000/svg" { text y="20" { (inspection.grid) } } }
        .into_string()
}
