//! A puzzle file's validator: its exit codes, and what its refusals may cost a corpus.

use crate::puzzle_files::started;
use crate::support::{Desk, has, names_in};

/// A validator that exits with the value of `code`, in which `text` is the input.
fn validate_with(desk: &Desk, code: &str) {
    desk.write("p/validator.py", format!("import sys\ntext = sys.stdin.read()\nsys.exit({code})"));
    desk.write("p/puzzle.toml", desk.read("p/puzzle.toml").replace("# validator =", "validator ="));
}

pub fn accept_only_the_sample(desk: &Desk) {
    validate_with(desk, &format!("0 if text == {:?} else 3", desk.read("p/samples/1.in")));
}

fn drop_the_sample(desk: &Desk) {
    desk.edit("p/puzzle.toml", "samples =", "# samples =");
}

#[test]
#[ignore = "slow"]
fn a_validator_that_accepts_with_42_refuses_with_any_other_code() {
    if has(&["python3"]) {
        let (with_sample, without) = (started(), started());
        drop_the_sample(&without);
        for (desk, refusal) in [(&with_sample, 1), (&with_sample, 0), (&without, 1), (&without, 0)]
        {
            validate_with(desk, &format!("42 if '#' in text else {refusal}"));
            desk.feed("solve p", "S.E").refuses("validator refuses");
            assert_eq!(desk.feed("solve p", "S.E#").exits(0).out, "2\n");
        }
    }
}

#[test]
fn for_any_other_validator_an_unknown_code_is_an_error() {
    if has(&["python3"]) {
        let desk = started();
        validate_with(&desk, "0 if '#' in text else 1");
        desk.feed("solve p", "S.E").exits(3).warns("exited with code 1");
        drop_the_sample(&desk);
        desk.feed("solve p", "S.E").exits(3).warns("exited with code 1");
        validate_with(&desk, "42 if '#' in text else __import__('os').abort()");
        desk.feed("solve p", "S.E").exits(3).warns("SIGABRT");
    }
}

#[test]
#[ignore = "slow"]
fn regen_leaves_the_corpus_when_all_is_refused_and_names_what_it_removes_otherwise() {
    if has(&["python3"]) {
        let desk = started();
        desk.run("corpus regen p").exits(0);
        desk.feed("corpus add p --name mine", "S#E").exits(0);
        let stored = || (names_in(&desk.path("corpus/maze")), desk.read("corpus/maze/index.toml"));
        let before = stored();
        accept_only_the_sample(&desk);
        desk.run("corpus regen p").exits(3).warns("refused every generated grid");
        drop_the_sample(&desk);
        validate_with(&desk, "3");
        desk.run("corpus regen p").exits(3).warns("refused every generated grid");
        desk.run("corpus regen p --dir new").exits(3);
        assert_eq!(stored(), before);

        validate_with(&desk, "3 if text.startswith('1 ') else 0");
        let done = desk.run("corpus regen p").exits(0).warns("mine: the validator refuses it");
        done.warns("that the search no longer finds").warns("one-row");
        assert_eq!(desk.read("corpus/maze/mine.in"), "1 3\nS#E\n");
    }
}

#[test]
fn an_export_of_no_test_is_an_error() {
    if has(&["python3"]) {
        let desk = started();
        drop_the_sample(&desk);
        validate_with(&desk, "3");
        desk.run("corpus export p --format kattis --out k").exits(3).warns("refused every");
    }
}

#[test]
fn a_hunt_mutates_the_sample_where_all_else_is_refused_and_counts_no_refusal_as_a_run() {
    if has(&["python3", "gcc"]) {
        let desk = started();
        validate_with(&desk, "0 if text.startswith('3 4\\nS.#') else 3");
        let found = desk.run("hunt p p/reference.py --cases 40 --seed 1 --json").exits(0).program();
        assert_eq!(found["runs"], 40);
        assert!(found["coverage"]["mutants"].as_u64() > Some(30), "{found}");
        assert!(found["refused"].as_u64() > Some(0), "{found}");

        drop_the_sample(&desk);
        desk.write(
            "p/validator.c",
            "#include <stdio.h>\nint main(){fputs(\"no!\",stderr);return 3;}",
        );
        desk.edit("p/puzzle.toml", "\"validator.py\"", "\"validator.c\"");
        desk.run("hunt p p/reference.py --cases 40").exits(3).warns("refuses this grid: no!\n");
    }
}
