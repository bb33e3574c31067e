//! `corpus check`, `list` and `add`. A whole regeneration takes too long for these tests, so
//! `.ci/run` does it; the puzzle-file tests regenerate a small corpus.

use std::fs;

use crate::support::{Desk, ROOT, names_in, quoted};

/// A desk with the delivery corpus in `corpus/`, and one added case.
pub fn with_corpus() -> Desk {
    let desk = Desk::new();
    desk.feed("corpus add delivery --name mine --note 'from the forum'", "#.#/CCS\n")
        .exits(0)
        .says("its answer is 4");
    desk
}

#[test]
fn the_committed_corpus_is_right_small_and_inside_the_binary() {
    let (desk, dir) = (Desk::new(), quoted(&format!("{ROOT}/corpus")));
    desk.run(&format!("corpus check --dir {dir}")).exits(0).says("all is well");
    assert_eq!(
        desk.run("corpus list --json").out,
        desk.run(&format!("corpus list --json --dir {dir}")).out
    );
    let folders = ["delivery", "wallbreak"]
        .map(|puzzle| fs::read_dir(format!("{ROOT}/corpus/{puzzle}")).unwrap());
    let sizes: Vec<_> =
        folders.into_iter().flatten().map(|file| file.unwrap().metadata().unwrap().len()).collect();
    assert!(sizes.len() < 220 && sizes.iter().sum::<u64>() < 1_000_000);
}

#[test]
fn the_corpus_holds_the_known_minima() {
    let listed = Desk::new().run("corpus list delivery --json").json();
    let cases = listed["puzzles"][0]["cases"].as_array().unwrap();
    for (name, size) in [
        ("tied-heading", "2x3"),
        ("tied-target", "4x4"),
        ("farther-first", "4x4"),
        ("later-arrival", "4x5"),
    ] {
        let case = cases.iter().find(|case| case["name"] == name).unwrap();
        assert_eq!(case["size"], size);
        assert!(case["exposes"].as_array().unwrap().contains(&name.into()));
    }
}

#[test]
fn an_added_case_is_stored_strictly_listed_and_never_overwritten() {
    let desk = with_corpus();
    assert_eq!(desk.read("corpus/delivery/mine.in"), "2 3\n#.#\nCCS\n");
    desk.run("corpus check delivery").exits(0);
    desk.run("corpus list delivery --html c.html").says("mine 2x3 4");
    assert!(desk.read("c.html").contains("from the forum"));
    desk.run("inspect delivery mine").exits(0);
    desk.feed("corpus add delivery --name mine", "CSC").refuses("already a case named `mine`");
    desk.feed("corpus add delivery --name ../out", "CSC").refuses("cannot be a name");
    desk.write("corpus/delivery/notes.in", "my own");
    desk.feed("corpus add delivery --name notes", "CSC").refuses("is in the way");
    assert_eq!(desk.read("corpus/delivery/notes.in"), "my own");
}

#[test]
#[ignore = "slow"]
fn check_names_each_kind_of_staleness() {
    let desk = with_corpus();
    desk.write("corpus/delivery/mine.ans", "5\n");
    desk.write("corpus/delivery/extra.txt", "");
    desk.write("corpus/delivery/first-leg.in", "1  3\nSCC\n");
    desk.write("corpus/delivery/tied-target.in", "2 2\nSC\n.C\n");
    fs::remove_file(desk.path("corpus/delivery/two-phase.ans")).unwrap();
    let done = desk.run("corpus check delivery").exits(1);
    done.says("mine: the stored answer is 5, the right one 4")
        .says("extra.txt: stray")
        .says("first-leg.in: line 1")
        .says("two-phase.ans: missing")
        .says("the index says that it exposes tied-target, and it does not");
    desk.write("corpus/lava/index.toml", "");
    desk.run("corpus check").exits(1).warns("lava was not checked");
    desk.run("corpus check --dir nowhere").exits(1).says("index.toml: missing");

    desk.write("bare/wallbreak/index.toml", "format = 1\npuzzle = \"wallbreak\"\n[[case]]\nname = \"big\"\norigin = \"extreme\"\nrecipe = { family = \"open\", size = \"200x200\", seed = 1, answer = \"399\", crc32 = 7 }\n");
    desk.run("corpus check wallbreak --dir bare")
        .exits(1)
        .says("no case exposes single-cell")
        .says("pinned checksum");
}

#[test]
fn an_index_that_cannot_be_read_stops_everything() {
    let desk = with_corpus();
    let before = names_in(&desk.path("corpus/delivery"));
    desk.edit("corpus/delivery/index.toml", "format = 1", "format = 2\nfuture = true");
    desk.run("corpus regen delivery").refuses("reads format 1, not format 2");
    desk.edit("corpus/delivery/index.toml", "format = 2\nfuture = true", "format = 1");
    desk.edit("corpus/delivery/index.toml", "name = \"mine\"", "name = \"../../mine\"");
    desk.run("corpus regen delivery").refuses("cannot be a name");
    assert_eq!(names_in(&desk.path("corpus/delivery")), before);
}
