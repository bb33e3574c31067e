//! `corpus export`.

use crate::support::{Desk, Done, example, has, names_in, quoted, right_c_after};

#[test]
fn the_real_oj_passes_a_right_solution_and_fails_a_two_phase_one() {
    if has(&["oj", "g++"]) {
        let desk = Desk::new();
        desk.run("corpus export delivery --format oj --out test").exits(0);
        // A fresh note of the last update check keeps oj off the network.
        let checked = std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
        let entry = format!("{{\"time\": {checked}, \"version\": \"0\"}}");
        desk.write(
            "cache/online-judge-tools/pypi.json",
            format!("{{\"online-judge-tools\": {entry}, \"online-judge-api-client\": {entry}}}"),
        );
        for (source, code, words) in
            [("right.cpp", 0, "test success"), ("two_phase.cpp", 1, "test failed")]
        {
            let built =
                desk.program("g++").arg(example(&format!("solutions/delivery/{source}"))).status();
            assert!(built.unwrap().success());
            let tested =
                desk.program("oj").arg("test").env("XDG_CACHE_HOME", desk.path("cache")).output();
            Done::of(tested.unwrap()).exits(code).says(words);
        }
    }
}

#[test]
fn a_kattis_package_has_samples_and_the_large_cases_and_nothing_is_overwritten_unasked() {
    let desk = Desk::new();
    let export = "corpus export wallbreak --format kattis --out k";
    desk.write("k/data/secret/single-cell.ans", "mine");
    desk.run(export).refuses("--force");
    assert_eq!(names_in(&desk.path("k/data/secret")), ["single-cell.ans"]);
    desk.run(&format!("{export} --force")).exits(0);
    desk.run(export).exits(0);
    assert_eq!(names_in(&desk.path("k/data/sample")).len(), 2);
    assert_eq!(desk.read("k/data/secret/largest-serpentine.ans"), "497503\n");
    assert_eq!(
        desk.run("solve wallbreak k/data/secret/largest-serpentine.in --strict").out,
        "497503\n"
    );
}

#[test]
fn survivors_are_hunted_and_a_minimal_suite_still_fails_them_all() {
    if has(&["gcc", "g++"]) {
        let desk = Desk::new();
        desk.write("odd.c", right_c_after("if(n==1&&m==5)return 1"));
        desk.write("right.c", right_c_after(""));
        let two_phase = quoted(&example("solutions/delivery/two_phase.cpp"));
        let export = format!(
            "corpus export delivery --format oj --out t --against odd.c {two_phase} right.c"
        );
        desk.run(&format!("{export} --minimal --seed 1 --cases 1500"))
            .exits(0)
            .warns("right.c passes every test")
            .says("odd.c against-1-odd-c");
        let inputs: Vec<_> =
            names_in(&desk.path("t")).into_iter().filter(|name| name.contains(".in")).collect();
        assert!(inputs.len() <= 3, "{inputs:?}");
        for program in ["odd.c", &two_phase] {
            let fails = |input: &String| {
                desk.run(&format!("inspect delivery t/{input} --program {program}")).code == Some(1)
            };
            assert!(inputs.iter().any(fails), "{program}");
        }
    }
}
