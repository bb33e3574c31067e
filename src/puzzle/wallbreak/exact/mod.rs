//! The exact solvers. They share `Grid` and nothing else, so that no one bug can make them agree.
