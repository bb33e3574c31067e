//! The `gridiff` command.

fn main() {}
