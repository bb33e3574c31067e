//! The one pipeline that finds, shrinks and diagnoses a failure of a function or a program.

pub(crate) mod budget;
mod climb;
pub(crate) mod diagnosis;
pub(crate) mod function;
pub(crate) mod generator;
pub(crate) mod guess;
pub(crate) mod hunt;
pub(crate) mod investigate;
mod lookahead;
pub(crate) mod plan;
pub(crate) mod remarks;
pub(crate) mod schedule;
mod shortest;
mod spot_check;
pub(crate) mod subject;
#[cfg(test)]
mod tests;
pub(crate) mod workers;
