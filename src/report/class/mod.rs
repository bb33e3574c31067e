//! The results of several programs, as a table, a spreadsheet or a page.

mod page;
mod row;
mod spreadsheet;

pub(crate) use page::page;
pub(crate) use row::{Row, table};
pub(crate) use spreadsheet::spreadsheet;
