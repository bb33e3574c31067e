//! The library embeds `corpus/`, and cargo would not otherwise notice a file added to it.

fn main() {
    println!("cargo::rerun-if-changed=corpus");
}
