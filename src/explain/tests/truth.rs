//! Checks what the explanations say against the walks that they draw, and against the rules.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::{Reader, SMALLEST};
use crate::explain::trail::replay;
use crate::explain::words::{count, number, place};
use crate::explain::{Inspection, Suspect, Trail};
use crate::generate::{Family, mutate, random_for};
use crate::grid::{Grid, Position, Symmetry};
use crate::puzzle::delivery::rules::Delivery;
use crate::puzzle::moves::{Heading, Order, Rules, State};
use crate::puzzle::wallbreak::rules::Wallbreak;
use crate::puzzle::{Puzzle, Solver};

/// The trail's states; its walk must be legal.
fn states<R: Rules>(rules: &R, trail: &Trail) -> Vec<State> {
    let states = replay(rules, &trail.walk);
    assert_eq!(states.iter().map(|state| state.position()).collect::<Vec<_>>(), trail.walk);
    states
}

/// The states at each distance, by a search that shares only the rules with the explanations.
fn levels<R: Rules>(
    rules: &R,
    from: State,
    allowed: impl Fn(State, State) -> bool,
) -> Vec<Vec<State>> {
    let mut seen = vec![from];
    let next = |level: &Vec<State>| {
        let known = seen.len();
        for &from in level {
            for to in Heading::ALL.into_iter().filter_map(|heading| rules.step(from, heading)) {
                if allowed(from, to) && !seen.contains(&to) {
                    seen.push(to);
                }
            }
        }
        (seen.len() > known).then(|| seen[known..].to_vec())
    };
    std::iter::successors(Some(vec![from]), next).collect()
}

fn fewest<R: Rules>(
    rules: &R,
    from: State,
    allowed: impl Fn(State, State) -> bool,
) -> Option<usize> {
    levels(rules, from, allowed).iter().position(|level| level.iter().any(|&to| rules.is_goal(to)))
}

fn check_arrivals(rules: &Delivery<'_>, inspection: &Inspection<'_>, text: &Reader) {
    let [best, wrong] = [0, 1].map(|side| &inspection.trails[side]);
    for arrival in &inspection.arrivals {
        let progress =
            1 + rules.grid().positions(b'C').position(|at| at == arrival.target).unwrap();
        let state = State::new(arrival.target, Some(arrival.heading), progress as u8);
        assert_eq!(fewest(rules, state, |_, _| true), arrival.left.map(|left| left as usize));
        assert_eq!(arrival.best, arrival.total() == Some(best.moves() as u32));
    }
    let turn =
        if wrong.unfinished.is_some() { wrong.moves() } else { wrong.turning_point.unwrap() };
    let heading = wrong.heading(turn - 1).unwrap();
    text.says(&format!(
        "C at {} after {}, heading {heading}",
        place(wrong.walk[turn]),
        count(turn, "move")
    ));
    assert_eq!(text.after("and needs"), wrong.unfinished.is_none().then(|| wrong.moves() - turn));
    let turn = best.turning_point.unwrap();
    if text.0.contains("so it may not move") {
        assert_eq!(
            best.heading(turn),
            Some(heading),
            "the forbidden move is the one that is needed"
        );
    }
    text.says(&format!("heading {} ", best.heading(turn - 1).unwrap()));
    text.says(&format!("takes {}, and then {} ", count(turn, "move"), best.moves() - turn));
    let soonest = |target: Option<Position>| {
        let arrivals =
            inspection.arrivals.iter().filter(|a| target.is_none_or(|at| at == a.target));
        arrivals.map(|arrival| arrival.moves as usize).min().unwrap()
    };
    let (nearest, here) = (soonest(None), soonest(Some(best.walk[turn])));
    match inspection.lesson.as_ref().unwrap().name {
        "tied-heading" => assert!(turn == nearest && inspection.focus == Some(best.walk[turn])),
        "tied-target" => assert!(turn == nearest && inspection.focus != Some(best.walk[turn])),
        "farther-first" => assert!(turn == here && here > nearest),
        _ => assert!(turn > here && text.after("can be reached in") == Some(here)),
    }
}

/// The cell and step that "The best walk enters" must be on the drawn walk.
fn check_entry(inspection: &Inspection<'_>, best: &[State], text: &Reader) -> usize {
    let (focus, first) = (inspection.focus.unwrap(), inspection.trails[0].first_number);
    let words =
        format!("enters {} {}", place(focus), if first == 0 { "on move" } else { "as cell" });
    let step = text.after(&words).unwrap() - first;
    assert_eq!(best[step].position(), focus);
    let wrong = &inspection.trails[1];
    if wrong.unfinished.is_some() {
        assert_eq!(wrong.walk.last(), Some(&focus));
        assert!(wrong.moves() <= step);
        let when = format!(
            ", {} {}",
            if first == 0 { "on move" } else { "as cell" },
            wrong.moves() + first
        );
        assert!(
            text.0.contains(&when) || text.0.contains("start of its second phase"),
            "{}",
            text.0
        );
    }
    step
}

fn check<R: Rules>(rules: &R, inspection: &Inspection<'_>, name: &str, got: i64) {
    let (text, grid) = (Reader(inspection.explanation.join(" ")), rules.grid());
    let [right, wrong] = [0, 1].map(|side| &inspection.trails[side]);
    let (best, theirs) = (states(rules, right), states(rules, wrong));
    let length = |states: &[State]| states.len() as i64 - 1 + R::BASE;
    match best.last() {
        Some(&end) => {
            assert!(rules.is_goal(end) && length(&best).to_string() == inspection.expected);
        }
        None => assert_eq!(inspection.expected, "-1"),
    }
    assert_eq!(wrong.unfinished.is_some(), got == -1);
    if got > 0 {
        assert_eq!(length(&theirs), got);
        assert!(text.after("instead takes").is_none_or(|said| said as i64 == got));
    }
    let heading = |step: usize| best[step].heading.unwrap();
    let needs = |move_: &dyn Fn(State, State) -> bool| {
        assert_ne!(fewest(rules, rules.start(), |a, b| !move_(a, b)), Some(right.moves()));
    };
    match name {
        "no-heading" => {
            let step = check_entry(inspection, &best, &text);
            text.says(&format!("heading {}, and moves {} next", heading(step), heading(step + 1)));
        }
        "no-delivered-set" => {
            let step = check_entry(inspection, &best, &text);
            let with = ["no C", "the C", "the C", "both C"][usize::from(best[step].progress)];
            text.says(&format!("move {step}, heading {}, with {with}", heading(step)));
        }
        "no-broken-flag" => {
            assert_eq!(best[check_entry(inspection, &best, &text)].progress, 0);
            let wall = best.iter().find(|state| state.progress == 1).unwrap();
            text.says(&format!("to break the wall at {}", place(wall.position())));
        }
        "previous-heading" if text.0.contains("enters") => {
            let step = check_entry(inspection, &best, &text);
            text.says(&format!("by moving {} and then {}.", heading(step - 1), heading(step)));
        }
        "previous-heading" => {
            let first = *theirs.iter().find(|state| state.progress > 0).unwrap();
            let moves = theirs.iter().position(|&state| state == first).unwrap();
            text.says(&format!("{} after {}", place(first.position()), count(moves, "move")));
            let left = fewest(rules, first, |_, _| true);
            assert_eq!(text.after("exact search needs"), left);
            assert!(left.is_none_or(|left| moves + left > right.moves()));
        }
        "start-heading" => {
            text.says(&format!("by moving {}, to {}", heading(1), place(right.walk[1])));
            needs(&|from, to| from.heading.is_none() && to.heading == Some(heading(1)));
        }
        "no-reentry" => {
            let [first, again] =
                ["on move", "again on move"].map(|words| text.after(words).unwrap());
            assert!(first < again && right.walk[first] == right.walk[again]);
            text.says(&format!("the C at {}", place(right.walk[first])));
            needs(&|from, to| {
                from.progress == to.progress && grid.cells()[grid.index(to.position())] == b'C'
            });
        }
        "straight-through" => {
            let step = best.iter().position(|state| state.progress == 1).unwrap();
            text.says(&format!(
                "{} heading {}, and leaves it heading {}",
                place(right.walk[step]),
                heading(step),
                heading(step + 1)
            ));
            needs(&|from, to| {
                inspection.board.is_wall(from.position()) && from.heading != to.heading
            });
        }
        "first-leg" => {
            text.says(&format!("{} after {}", place(wrong.walk[got as usize]), count(got, "move")));
        }
        "single-cell" => text.says("so it prints 0"),
        _ => check_arrivals(&Delivery::new(grid), inspection, &text),
    }
}

/// Checks the explanation if the solver is wrong in this order, and gives the lesson's name.
fn examine(puzzle: &Puzzle, solver: &Solver, order: Order, grid: &Grid) -> Option<&'static str> {
    let got = (solver.flaw()?.attempt)(grid, order, None);
    if got == puzzle.solve(grid) {
        return None;
    }
    let suspect =
        Suspect::Program { name: "a.c".into(), got: got.to_string(), like: Some((solver, order)) };
    let inspection = Inspection::new(puzzle, grid.clone(), suspect);
    let checked = crate::puzzle::contain(|| match puzzle.name() {
        "delivery" => check(&Delivery::new(grid), &inspection, solver.name(), got),
        _ => check(&Wallbreak(grid), &inspection, solver.name(), got),
    });
    assert_eq!(
        checked,
        Ok(()),
        "{solver:?} trying {order:?} on {grid}: {:?}",
        inspection.explanation
    );
    Some(inspection.lesson?.name)
}

#[test]
fn explanations_are_true_for_every_solver_in_any_order() {
    let mut lessons = BTreeMap::<_, usize>::new();
    for puzzle in Puzzle::built_in() {
        let seeds =
            SMALLEST.iter().filter(|case| case.0.name() == puzzle.name() && case.2.rows() < 9);
        for case in 0..2_500 {
            let random = &mut random_for(4, case);
            let mut grid = Family::ordinary(random).sample_within(puzzle.format(), 9, random);
            // The rare faults live next to the known cases.
            if case % 2 == 0 {
                grid = seeds.clone().choose(random).unwrap().2.clone();
                for _ in 0..random.random_range(0..3) {
                    grid = mutate(puzzle.format(), &grid, random);
                }
                grid = Symmetry::apply(*puzzle.symmetries().iter().choose(random).unwrap(), &grid);
            }
            let order = Heading::orders().choose(random).unwrap();
            for lesson in
                puzzle.solvers().iter().filter_map(|solver| examine(puzzle, solver, order, &grid))
            {
                *lessons.entry(lesson).or_default() += 1;
            }
        }
    }
    // Four pitfalls, and every flawed solver outside the ladder but ring-queue.
    assert_eq!(lessons.len(), 4 + 6 + 3, "{lessons:?}");
    assert!(lessons.values().all(|&count| count >= 20), "{lessons:?}");
}

#[test]
fn what_is_said_of_an_impossible_grid_is_true() {
    let (delivery, mut barriers) = (Puzzle::delivery(), 0);
    for case in 0..3_000 {
        let grid = Family::Uniform.sample_within(delivery.format(), 7, &mut random_for(5, case));
        if delivery.solve(&grid) != -1 {
            continue;
        }
        let rules = Delivery::new(&grid);
        let reached = levels(&rules, rules.start(), |_, _| true).concat();
        let inspection =
            Inspection::new(delivery, grid.clone(), Suspect::Solver(delivery.reference()));
        let cells: BTreeSet<_> = reached.iter().map(|state| state.position()).collect();
        assert_eq!(Reader(inspection.explanation[0].clone()).after("can reach"), Some(cells.len()));
        for text in inspection.explanation[1..].iter().map(|text| Reader(text.clone())) {
            let Some((lead, rest)) = text.0.split_once("no nearer than") else { continue };
            let cell =
                ["row", "column"].map(|word| Reader(rest.into()).after(word).unwrap() - 1).into();
            let after = |target| lead.starts_with(&format!("After the C at {} ", place(target)));
            let progress = grid.positions(b'C').position(after).map(|bit| 1 << bit);
            let there = reached.iter().filter(|state| state.position() == cell);
            let there = there.filter(|state| progress.is_none_or(|made| state.progress == made));
            for state in there {
                text.says(&format!("only heading {}", state.heading.unwrap()));
                barriers += 1;
            }
        }
    }
    assert!(barriers > 100, "{barriers}");
}

#[test]
fn the_ring_overflows_where_the_explanation_says() {
    let (puzzle, solver, grid) =
        SMALLEST.iter().find(|case| case.1.name() == "ring-queue").unwrap();
    let inspection = Inspection::new(puzzle, grid.clone(), Suspect::Solver(solver));
    let (rules, text) = (Wallbreak(grid), Reader(inspection.explanation.join(" ")));
    let mut queue = std::collections::VecDeque::from([(rules.start(), 1)]);
    let (mut seen, mut peak, mut full) = (vec![[false; 2]; grid.cells().len()], 0, None);
    seen[0][0] = true;
    while let Some((from, cells)) = queue.pop_front().filter(|&(state, _)| !rules.is_goal(state)) {
        for to in Heading::ALL.into_iter().filter_map(|heading| rules.step(from, heading)) {
            if !std::mem::replace(
                &mut seen[grid.index(to.position())][usize::from(to.progress)],
                true,
            ) {
                queue.push_back((to, cells + 1));
                peak = peak.max(queue.len());
                full = full.or((queue.len() == 10_000).then_some((to.position(), cells + 1)));
            }
        }
    }
    assert_eq!(text.after("up to"), Some(peak));
    text.says(&format!("queues {} as cell {}", place(full.unwrap().0), number(full.unwrap().1)));
}
