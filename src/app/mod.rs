//! All that only the command line needs.

pub mod cli;
mod compare;
mod export;
mod files;
mod folders;
mod infer;
mod program;
mod reference;
mod report;
mod store;
mod submission;
mod suggest;
