use std::ops::ControlFlow;

use super::{BuiltIn, boj_1261, find, unbuilt};
use crate::engine::fragility::{Bend, Class};
use crate::engine::{CellKind, Direction};
use crate::generate::{Enumeration, Family, random_for};
use crate::input::{Grid, Size, Window};
use crate::oracle::{first_disagreement, first_objection};
use crate::puzzle::{Frames, Outcome, Output, Puzzle, Stored};

/// The catalogue with a new puzzle in third place.
pub(crate) fn with_one_more() -> &'static [BuiltIn] {
    let (mut catalogue, text) = (unbuilt(), include_str!("boj_1261/puzzle.toml"));
    let stored = Stored::Exposing(include_str!("boj_1261/exposing.jsonl"));
    catalogue.insert(2, BuiltIn::new("new", [text, ""], stored, boj_1261::puzzle));
    catalogue.leak()
}

#[test]
fn finding_a_puzzle_builds_no_other() {
    for (words, built) in [
        ("boj-7576", 1),
        ("7576", 1),
        ("2206", 1),
        ("rotting oranges", 1),
        ("cses.fi/problemset/task/1194", 1),
        ("1194", 0),
        ("nothing", 0),
    ] {
        let catalogue = &*unbuilt().leak();
        assert_eq!(find(catalogue, words).iter().count(), built, "{words}");
        assert_eq!(catalogue.iter().filter_map(|one| one.puzzle.get()).count(), built, "{words}");
    }
}

fn answer(puzzle: &Puzzle, solver: &str, rows: &str) -> i64 {
    puzzle.solver(solver).unwrap().solve(&Grid::sketch(rows)).unwrap()
}

#[test]
fn flawed_solvers_fail_as_published_programs_do() {
    let (delivery, wallbreak) = (Puzzle::delivery(), Puzzle::wallbreak());
    for (puzzle, solver, rows, right, got) in [
        (delivery, "two-phase", "S../.CC", 3, 5),
        (delivery, "two-phase-headings", "..C./..#S/.C../....", 10, -1),
        (delivery, "two-phase-orders", ".#.#./C..../#C#../..S..", 12, 14),
        (delivery, "no-reentry", "CCS/#.#", 4, -1),
        (delivery, "previous-heading", "C../#../SC.", 6, 8),
        (delivery, "first-leg", "CSC", -1, 1),
        (delivery, "start-heading", "SC/#C", 2, -1),
        (delivery, "no-delivered-set", "#.#/CSC/#.#", 5, -1),
        (wallbreak, "straight-through", "01/10", 3, -1),
        (wallbreak, "single-cell", "0", 1, 0),
    ] {
        assert_eq!(puzzle.solve(&Grid::sketch(rows)), right, "{rows}");
        assert_eq!(answer(puzzle, solver, rows), got, "{solver} on {rows}");
    }
}

#[test]
fn the_first_repair_that_works_names_the_pitfall() {
    let delivery = Puzzle::delivery();
    for (pitfall, rows, right, got) in [
        ("tied-heading", "S../.CC", 3, 5),
        ("tied-target", "..S./.C#C/..../....", 10, -1),
        ("farther-first", ".S.C/C#../..../....", 12, -1),
        ("later-arrival", ".#.#./C..../#C#../..S..", 12, -1),
    ] {
        let grid = Grid::sketch(rows);
        assert_eq!(delivery.solve(&grid), right);
        let shown: Vec<_> =
            delivery.listed_mistakes().filter(|f| f.pitfall.is_some() && f.shows(&grid)).collect();
        assert_eq!(shown.len(), 1);
        assert_eq!(
            (shown[0].name(), shown[0].outcome(&grid)),
            (pitfall, Some(Outcome::Answer(Output::Number(got))))
        );
    }
}

/// Totals that were computed independently; `two_phase_wrong` by the C++ program itself.
#[test]
fn every_small_grid_gives_the_census_totals_and_no_objection() {
    let (delivery, wallbreak) = (Puzzle::delivery(), Puzzle::wallbreak());
    for (puzzle, rows, cols, census) in [
        (delivery, 2, 2, [24, 0, 56, 0]),
        (delivery, 2, 3, [480, 168, 928, 6]),
        (delivery, 3, 2, [480, 168, 928, 2]),
        (delivery, 2, 4, [5376, 3048, 7832, 68]),
        (delivery, 3, 3, [16128, 7512, 32144, 164]),
        (wallbreak, 1, 1, [1, 0, 1, 0]),
        (wallbreak, 1, 4, [4, 1, 12, 0]),
        (wallbreak, 2, 4, [64, 13, 255, 0]),
        (wallbreak, 3, 3, [128, 18, 550, 0]),
        (wallbreak, 4, 4, [16384, 5324, 77420, 0]),
    ] {
        let grids = Enumeration::new(puzzle.format(), Size::new(rows, cols)).unwrap();
        let two_phase = puzzle.known_mistake("two-phase").ok();
        let mut totals = [0; 4];
        grids.visit(0..grids.len(), |grid| {
            assert_eq!(first_objection(puzzle, grid.last()), None, "{grid}");
            let answer = puzzle.solve(grid.last());
            let wrong = two_phase.is_some_and(|mistake| mistake.shows(grid.last()));
            let counts = [1, i64::from(answer == -1), answer.max(0), i64::from(wrong)];
            totals = std::array::from_fn(|at| totals[at] + counts[at]);
            ControlFlow::<()>::Continue(())
        });
        assert_eq!(totals, census, "{} {rows}x{cols}", puzzle.name());
    }
}

#[test]
fn grids_of_every_family_raise_no_objection() {
    for puzzle in Puzzle::all() {
        let cases = if puzzle.has_stored_corpus() { 1400 } else { 110 };
        for (case, family) in (0..cases).zip(Family::ALL.into_iter().cycle()) {
            let grid = family.sample_within(
                puzzle.format(),
                if cases > 110 { 70 } else { 9 },
                &mut random_for(1, case),
            );
            let mutant = crate::generate::mutate(puzzle.format(), &grid, &mut random_for(2, case));
            for grid in [grid, mutant] {
                assert_eq!(
                    puzzle.format().validate_input(&grid),
                    Ok(()),
                    "{}: {grid:?}",
                    puzzle.name()
                );
                assert_eq!(
                    first_objection(puzzle, grid.last()),
                    None,
                    "{}: {grid:?}",
                    puzzle.name()
                );
            }
        }
    }
    let delivery = Puzzle::delivery();
    for (name, recipe) in crate::generate::extremes(delivery.format(), 1) {
        assert_eq!(
            first_objection(delivery, recipe.make(delivery.format()).last()),
            None,
            "{name}"
        );
    }
}

#[test]
fn slow_solvers_decline_large_grids() {
    let brute_force = Puzzle::delivery().solver("brute-force").unwrap();
    let wide = |cols: usize| Grid::sketch(&format!("SCC{0}/...{0}", ".".repeat(cols - 3)));
    assert_eq!(brute_force.run(&wide(10)), Outcome::Answer(Output::Number(4)));
    assert_eq!(brute_force.run(&wide(11)), Outcome::Declined);
    assert_eq!(brute_force.solve(&wide(11)), Some(4));
    assert!(!Outcome::Declined.contradicts(&Output::Number(4)));
}

/// Open floor has more equally short walks than could ever be tried one by one.
#[test]
fn brute_force_crosses_the_largest_grid_that_it_takes_on() {
    let mut grid = Grid::from_fn(Size::new(20, 25), Vec::new(), |_, _| b'.');
    for (place, marker) in [((0, 0), b'S'), ((10, 10), b'C'), ((19, 19), b'C')] {
        grid.set(place, marker);
    }
    assert_eq!(Puzzle::delivery().solver("brute-force").unwrap().solve(&grid), Some(38));
}

#[test]
fn fragility_names_what_every_best_walk_needs() {
    let classes = |rows: &str| Puzzle::delivery().model().unwrap().fragility(&Grid::sketch(rows));
    let u_turn_on_target = Class::Turn { on: CellKind::Marker(1), turn: Bend::Back };
    assert!(classes("#.#/CSC/#.#").contains(&u_turn_on_target));
    assert!(classes("CCS/#.#").contains(&Class::Revisit { to: CellKind::Marker(1), progress: 2 }));
    // Two best walks, one starting each way: neither first move is needed.
    let first_move = |t: &Class| matches!(t, Class::Headings { before: None, .. });
    assert!(!classes("SC/C.").iter().any(first_move));
    assert!(classes("SC/#C").iter().any(first_move));
    assert!(classes("CSC").contains(&Class::Stuck { progress: 3 }));
    let near_tie = |rows: &str| classes(rows).iter().any(|t| matches!(t, Class::QueueOrder { .. }));
    let images = crate::input::Symmetry::ALL
        .map(|turn| turn.apply(&Grid::sketch("C...S/...../..#../..C../.#.#.")).to_string());
    assert!(images.iter().any(|rows| near_tie(rows)) && !near_tie("SC/#C"));
    let turn_in_wall = Class::Turn { on: CellKind::Wall, turn: Bend::Side };
    assert!(
        Puzzle::wallbreak()
            .model()
            .unwrap()
            .fragility(&Grid::sketch("01/10"))
            .contains(&turn_in_wall)
    );
    assert!(
        !Puzzle::wallbreak()
            .model()
            .unwrap()
            .fragility(&Grid::sketch("01/00"))
            .contains(&turn_in_wall)
    );
}

#[test]
fn there_are_24_direction_orders() {
    assert_eq!(Direction::orders().collect::<std::collections::HashSet<_>>().len(), 24);
}

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    let error = Puzzle::named("delivry").unwrap_err().to_string();
    assert!(error.contains("did you mean `delivery`?"), "{error}");
    let error = Puzzle::delivery().solver("twophase").unwrap_err().to_string();
    assert!(error.contains("did you mean `two-phase`?"), "{error}");
    assert_eq!(Puzzle::named("2206").unwrap().name(), "wallbreak");
}

/// The answers are those on which several public solutions agree.
#[test]
fn each_puzzle_gives_the_answers_in_its_folder() {
    for puzzle in Puzzle::all().filter(|puzzle| !puzzle.has_stored_corpus()) {
        let folder = puzzle.name().replace('-', "_");
        let path = format!("{}/src/catalogue/{folder}/cases.jsonl", env!("CARGO_MANIFEST_DIR"));
        let cases = std::fs::read_to_string(path).unwrap();
        assert_eq!(cases.lines().count(), 20);
        for line in cases.lines() {
            let case: serde_json::Value = serde_json::from_str(line).unwrap();
            let [input, output] = ["input", "answer"].map(|key| case[key].as_str().unwrap());
            let input = puzzle.format().parse_input(input).unwrap();
            assert_eq!(
                puzzle.gist(&input, |case| puzzle.reference().output(case)),
                crate::puzzle::Answer::new(output),
                "{input}"
            );
            for case in input.cases() {
                assert_eq!(first_objection(puzzle, case), None, "{}: {input}", puzzle.name());
            }
        }
    }
}

#[test]
fn no_two_solvers_of_a_puzzle_share_a_name() {
    for puzzle in Puzzle::all() {
        let mut names = std::collections::HashSet::new();
        for solver in puzzle.solvers().iter().chain(puzzle.derived()) {
            assert!(names.insert(solver.name()), "{}: {solver:?}", puzzle.name());
            assert_eq!(crate::support::names::check_file_name(solver.name()), Ok(()));
        }
    }
}

#[test]
fn a_name_a_number_a_title_or_a_url_finds_a_puzzle_where_only_one_fits() {
    for (words, name) in [
        ("7576", "boj-7576"),
        ("abc176_d", "atcoder-abc176-d"),
        ("877D", "codeforces-877d"),
        ("rotting oranges", "leetcode-994"),
        ("994. Rotting Oranges", "leetcode-994"),
        ("경주로 건설", "programmers-67259"),
        ("배달", "delivery"),
        ("acmicpc.net/problem/1194", "boj-1194"),
        (
            "https://leetcode.com/problems/rotting-oranges/description/?envType=daily#top",
            "leetcode-994",
        ),
        ("https://cses.fi/problemset/task/1194/", "cses-1194"),
    ] {
        assert_eq!(Puzzle::named(words).unwrap().name(), name);
    }
    let error = |words| Puzzle::named(words).unwrap_err().to_string();
    assert!(error("1194").ends_with("choose one of boj-1194, cses-1194"));
    assert!(error("토마토").ends_with("boj-7569, boj-7576"));
    for unknown in ["", "https://www.acmicpc.net/problem/11940", "https://leetcode.com/problems/"] {
        assert!(error(unknown).starts_with("no puzzle is named"));
    }
    assert!(Puzzle::all().all(|puzzle| Puzzle::find(puzzle.name()).is_ok()));
}

#[test]
fn the_public_api_has_the_puzzles_whose_answer_is_one_number() {
    for puzzle in Puzzle::all() {
        let is_number = puzzle.screen(puzzle.format().decode(&[]).last()).as_number().is_some();
        let is_listed = Puzzle::catalogue().any(|other| other.name() == puzzle.name());
        let is_named = Puzzle::named(puzzle.name()).is_ok();
        assert_eq!([is_listed, is_named], [is_number; 2], "{}: check `result`", puzzle.name());
    }
    assert!(Puzzle::named("boj-1926").unwrap_err().to_string().contains("not one number"));
    assert_eq!(Puzzle::named("1926").unwrap().name(), "leetcode-1926");
    assert_eq!(Puzzle::find("1926").unwrap().name(), "leetcode-1926");
}

#[test]
fn each_extreme_of_a_puzzles_own_is_legal_and_raises_no_objection() {
    for (puzzle, extreme) in Puzzle::all().flat_map(|p| p.extremes.iter().map(move |e| (p, e))) {
        let name = format!("{}: {}", puzzle.name(), extreme.name);
        let input = puzzle.format().parse_input((extreme.write)()).expect(&name);
        for case in input.cases() {
            assert!(puzzle.output.admits(&puzzle.screen(case)), "{name}: over `at_most`");
            assert_eq!(first_disagreement(puzzle, case, &puzzle.screen(case)), None, "{name}");
        }
    }
}

/// A hunt runs them with nothing to catch a panic, and a report runs them again to draw.
#[test]
fn a_solver_without_rules_draws_and_gives_the_same_output_when_it_does() {
    for puzzle in Puzzle::all().filter(|puzzle| puzzle.model().is_none()) {
        let mut has_drawn = false;
        for (number, family) in (0..46).zip(Family::ALL.into_iter().cycle()) {
            let input = family.sample_within(puzzle.format(), 8, &mut random_for(3, number));
            let (case, window) = (input.last(), Window::whole(input.size()));
            for solver in puzzle.solvers() {
                let mut frames = Frames::recording(puzzle.format(), case, &window);
                assert_eq!(solver.draw(case, &mut frames), solver.output(case), "{solver:?}");
                has_drawn |= solver.is_exact() && frames.finish().0.len() > 1;
            }
        }
        assert!(has_drawn, "{} draws nothing", puzzle.name());
    }
}
