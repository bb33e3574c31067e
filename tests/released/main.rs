//! What release 0.1.0 promised, which every later release keeps.
//!
//! The release itself wrote `fixtures/sessions` and `fixtures/desk/stored`, so they are never
//! regenerated: a failure here is mended in the product.

mod library;

#[cfg(unix)]
mod contract;
#[cfg(unix)]
mod sessions;
#[cfg(unix)]
#[expect(dead_code, reason = "the tests of the command line use the rest")]
#[path = "../cli/support.rs"]
mod support;
