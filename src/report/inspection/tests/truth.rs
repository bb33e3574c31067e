//! Checks what the explanations say against the walks that they draw, and against the rules.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use rand::RngExt;
use rand::seq::IteratorRandom;
use rayon::prelude::*;

use super::{Prose, SMALLEST};
use crate::corpus::embedded;
use crate::engine::explain::Narrator;
use crate::engine::{AnyRules, Direction, IMPOSSIBLE, Objective, Order, State};
use crate::generate::{Family, mutate, random_for};
use crate::input::{Grid, Input, Position};
use crate::puzzle::{Puzzle, Solver, contain};
use crate::report::inspection::{Inspection, Likeness, Suspect};
use crate::support::words::{count, number, place};

/// A state, and the cost of the walk to it.
type Reached = (State, u32);

fn onward(rules: &Narrator<'_>, (from, cost): Reached) -> Vec<Reached> {
    let moves = rules.space.offered(from).into_iter();
    moves.filter_map(|step| Some((step.to, rules.space.arrival(cost, &step)?))).collect()
}

/// Every way to walk over these cells; none if that is illegal.
fn replay(rules: &Narrator<'_>, wait: u32, walk: &[Position]) -> Vec<Reached> {
    let mut now: Vec<_> = rules.space.starts(wait).into_iter().map(|start| (start, wait)).collect();
    for (step, &cell) in walk.iter().enumerate() {
        if step > 0 {
            now = now.into_iter().flat_map(|from| onward(rules, from)).collect();
        }
        now.retain(|(state, _)| state.position() == cell);
    }
    now
}

/// The least cost of each state, by a search that shares only the rules with the explanations.
fn costs(rules: &Narrator<'_>, from: Vec<State>) -> BTreeMap<State, u32> {
    let (mut costs, mut pending) =
        (BTreeMap::new(), from.into_iter().map(|state| (state, 0)).collect::<VecDeque<_>>());
    while let Some((state, cost)) = pending.pop_front() {
        if costs.get(&state).is_none_or(|&known| cost < known) {
            costs.insert(state, cost);
            pending.extend(onward(rules, (state, cost)));
        }
    }
    costs
}

fn fewest(rules: &Narrator<'_>, from: State) -> Option<u32> {
    costs(rules, vec![from])
        .into_iter()
        .filter(|&(state, _)| rules.space.is_goal(state))
        .map(|(_, cost)| cost)
        .min()
}

impl Prose {
    /// What follows the first `words`.
    fn from(&self, words: &str) -> Option<Self> {
        Some(Self(self.0.split_once(words)?.1.to_owned()))
    }

    /// The first cell that it names.
    fn cell(&self) -> Position {
        [" row", ", column"].map(|word| self.after(word).unwrap() - 1).into()
    }

    /// The first step of a walk that it names.
    fn step(&self) -> usize {
        let said = [("on move", 0), ("as cell", 1), ("at the start", 0)];
        let (words, first) = said
            .into_iter()
            .min_by_key(|(words, _)| self.0.find(words).unwrap_or(usize::MAX))
            .unwrap();
        self.after(words).map_or(0, |step| step - first)
    }
}

fn check_two_phase(rules: &Narrator<'_>, inspection: &Inspection<'_>, text: &Prose) {
    let [best, wrong] = [0, 1].map(|side| &inspection.trails[side]);
    let mut arrivals = Vec::new();
    for (_, row) in &inspection.table.as_ref().unwrap().rows {
        let target: Position =
            ["(", ","].map(|mark| Prose(row[0].replace(',', " ,")).after(mark).unwrap() - 1).into();
        let heading = Direction::ALL.into_iter().find(|way| way.to_string() == row[1]).unwrap();
        let bit = 1 << rules.grid().positions(b'C').position(|at| at == target).unwrap();
        let left = fewest(rules, State::new(target).with(0, heading.heading()).with(1, bit));
        assert_eq!(left, row[3].parse().ok());
        assert_eq!(row[5] == "best", row[4].parse() == Ok(best.moves()));
        arrivals.push((target, row[2].parse::<usize>().unwrap()));
    }
    let turn =
        if wrong.unfinished.is_some() { wrong.moves() } else { wrong.turning_point.unwrap() };
    let heading = wrong.direction(turn - 1).unwrap();
    text.says(&format!(
        "C at {} after {}, heading {heading}",
        place(wrong.walk[turn]),
        count(turn, "move")
    ));
    assert_eq!(text.after("and needs"), wrong.unfinished.is_none().then(|| wrong.moves() - turn));
    let turn = best.turning_point.unwrap();
    if text.0.contains("so it may not move") {
        assert_eq!(
            best.direction(turn),
            Some(heading),
            "the forbidden move is the one that is needed"
        );
    }
    text.says(&format!("heading {} ", best.direction(turn - 1).unwrap()));
    text.says(&format!("takes {}, and then {} ", count(turn, "move"), best.moves() - turn));
    let soonest = |target: Option<Position>| {
        let there = arrivals.iter().filter(|arrival| target.is_none_or(|at| at == arrival.0));
        there.map(|arrival| arrival.1).min().unwrap()
    };
    let (nearest, here) = (soonest(None), soonest(Some(best.walk[turn])));
    match inspection.advice.as_ref().unwrap().name {
        "tied-heading" => assert!(turn == nearest && inspection.focus == Some(best.walk[turn])),
        "tied-target" => assert!(turn == nearest && inspection.focus != Some(best.walk[turn])),
        "farther-first" => assert!(turn == here && here > nearest),
        _ => assert!(turn > here && text.after("can be reached in") == Some(here)),
    }
}

fn check(rules: &Narrator<'_>, inspection: &Inspection<'_>, name: &str, [right, got]: [i64; 2]) {
    let text = Prose(inspection.explanation[1..].join(" "));
    let [best, wrong] = [0, 1].map(|side| &inspection.trails[side]);
    let gives = |walk: &[Position], answer| {
        let wait = match rules.space.rules.objective() {
            Objective::LongestWait { .. } => rules.space.endless_wait().min(answer as u32),
            _ => 0,
        };
        let ends =
            replay(rules, wait, walk).into_iter().filter(|&(state, _)| rules.space.is_goal(state));
        ends.map(|(_, cost)| rules.space.answer(wait, cost)).any(|other| other == answer)
    };
    let wait = text.after("after a wait of").unwrap_or(0) as u32;
    if text.0.contains("There is nothing to reach") {
        let reached = costs(rules, rules.space.starts(0));
        assert!(right == 0 && !reached.keys().any(|&state| rules.space.is_goal(state)));
    } else {
        assert!(if right == IMPOSSIBLE { best.walk.is_empty() } else { gives(&best.walk, right) });
    }
    if text.0.contains("from another legal walk") {
        assert!(gives(&wrong.walk, got));
    }
    if text.0.contains("where no walk may start") {
        assert_eq!(replay(rules, wait, &wrong.walk[..1]), []);
    }
    assert!(text.after("instead takes").is_none_or(|said| said as i64 == got));
    assert!(wrong.unfinished.is_none() || got == IMPOSSIBLE);
    if inspection.table.is_some() {
        return check_two_phase(rules, inspection, &text);
    }
    if let Some(lost) = text
        .from("The best walk enters")
        .filter(|_| text.0.contains("other walk") || text.0.contains("instead"))
    {
        assert_eq!((best.walk[lost.step()], Some(lost.cell())), (lost.cell(), inspection.focus));
        if let Some(next) = lost.from(", and moves ") {
            assert!(next.0.starts_with(best.direction(lost.step()).unwrap().name()));
        }
        if let Some(rival) = lost.from("by another walk").filter(|_| wrong.unfinished.is_some()) {
            assert_eq!((wrong.walk.last(), wrong.moves()), (Some(&lost.cell()), rival.step()));
        }
    }
    if let Some(illegal) = text.from(&format!("{name} enters")) {
        let step = illegal.step();
        assert_eq!(wrong.walk[step], illegal.cell());
        assert!(
            !replay(rules, wait, &wrong.walk[..step]).is_empty()
                && replay(rules, wait, &wrong.walk[..=step]).is_empty()
        );
    }
    if let Some(short) = text.from(&format!("{name} stops at")) {
        assert_eq!((wrong.walk.last(), wrong.moves()), (Some(&short.cell()), short.step()));
        assert!(!gives(&wrong.walk, got));
    }
    if let Some(real) = text.after(&format!("{name} finds takes")) {
        assert!(
            gives(&wrong.walk, real as i64) && text.after("but it counts") == Some(got as usize)
        );
    }
    if text.0.contains("goes on from that arrival alone") {
        let moves = text.from(&format!("{name} reaches")).unwrap().after("after").unwrap();
        let left = fewest(rules, replay(rules, wait, &wrong.walk[..=moves])[0].0)
            .map(|left| left as usize);
        assert_eq!(text.after("exact search needs"), left);
        assert!(left.is_none_or(|left| moves + left > best.moves()));
    }
}

/// Checks the explanation if the solver is wrong in this order. Gives the advice's name, and whether
/// the explanation tells of the solver.
fn examine(
    puzzle: &Puzzle,
    solver: &Solver,
    order: Order,
    grid: &Grid,
) -> Option<(&'static str, bool)> {
    let (right, got) = (puzzle.solve(grid), solver.mistake()?.attempt(grid, order).answer);
    if got == right {
        return None;
    }
    let like = Some(Likeness { solver, order, exact: true });
    let suspect =
        Suspect::Program { name: "a.c".into(), got: puzzle.answer(got).to_string(), like };
    let inspection = Inspection::new(puzzle, Input::of(grid.clone()), suspect);
    let checked = contain(|| {
        check(&puzzle.model().unwrap().narrator(grid), &inspection, solver.name(), [right, got]);
    });
    assert_eq!(
        checked,
        Ok(()),
        "{solver:?} trying {order:?} on {grid:?}: {:?}",
        inspection.explanation
    );
    let told =
        inspection.explanation[1..].iter().any(|paragraph| paragraph.contains(solver.name()));
    Some((inspection.advice?.name, told))
}

#[test]
fn explanations_are_true_for_every_mistake_in_any_order() {
    let failure = |puzzle: &Puzzle| {
        Some(format!("{}: {}", puzzle.name(), contain(|| examine_all(puzzle)).err()?))
    };
    let failures: Vec<_> =
        walks().collect::<Vec<_>>().into_par_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

fn walks() -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::all().filter(|puzzle| puzzle.model().is_some())
}

fn examine_all(puzzle: &Puzzle) {
    let (mut lessons, mut untold) = (BTreeMap::<_, usize>::new(), 0);
    let corpus = embedded(puzzle).into_iter().filter(|case| case.size().cells() <= 36);
    let seeds: Vec<_> = corpus.map(|case| case.input(puzzle.format())).collect();
    for case in 0..if puzzle.has_stored_corpus() { 500 } else { 60 } {
        let random = &mut random_for(4, case);
        let mut grid =
            Family::ordinary(puzzle.format(), random).sample_within(puzzle.format(), 7, random);
        // The rare mistakes live next to the known cases.
        if case % 4 > 0 {
            grid = seeds.iter().choose(random).unwrap().clone();
            for _ in 0..random.random_range(0..2) {
                grid = mutate(puzzle.format(), &grid, random);
            }
        }
        let order = Direction::orders().choose(random).unwrap();
        for (advice, told) in
            puzzle.mistakes().filter_map(|solver| examine(puzzle, solver, order, grid.last()))
        {
            *lessons.entry(advice).or_default() += 1;
            untold += usize::from(!told);
        }
    }
    // Some listed mistakes are too rare for those grids, and show only on their stored one.
    let stored = embedded(puzzle).into_iter().filter(|case| case.size().cells() <= 150);
    for grid in stored.map(|case| case.input(puzzle.format())) {
        let listed = puzzle.listed_mistakes().filter_map(|mistake| {
            examine(puzzle, mistake.solver, mistake.solver.mistake()?.orders().next()?, grid.last())
        });
        for (advice, told) in listed {
            *lessons.entry(advice).or_default() += 1;
            untold += usize::from(!told);
        }
    }
    let all: usize = lessons.values().sum();
    assert!(untold * 20 <= all, "{untold} of {all} have no story");
    let small =
        puzzle.listed_mistakes().filter(|mistake| !mistake.solver.mistake().unwrap().needs_size());
    for name in small.map(|mistake| mistake.name()).filter(|name| !name.starts_with("two-phase")) {
        assert!(lessons.contains_key(name), "{name} is never explained");
    }
}

#[test]
fn what_is_said_of_an_impossible_grid_is_true() {
    let (mut barriers, mut shortfalls) = (0, 0);
    for (puzzle, case) in walks().flat_map(|puzzle| (0..300).map(move |case| (puzzle, case))) {
        let grid = Family::Uniform.sample_within(puzzle.format(), 7, &mut random_for(5, case));
        if puzzle.solve(grid.last()) != IMPOSSIBLE {
            continue;
        }
        let rules = puzzle.model().unwrap().narrator(grid.last());
        let cells: BTreeSet<_> =
            costs(&rules, rules.space.starts(0)).keys().map(|state| state.position()).collect();
        let open = cells
            .iter()
            .filter(|&&(row, col)| grid.last().at(row, col) != puzzle.format().wall)
            .count();
        let mut said =
            Inspection::new(puzzle, grid.clone(), Suspect::Solver(puzzle.reference())).explanation;
        if let Some(needed) = Prose(said[0].clone()).after("the goal takes") {
            let limit = Prose(said.remove(0)).after("the limit is").unwrap();
            assert!(limit < needed);
            // Where the input gives the limit, the reference can check the claim.
            let is_given = grid.last().parameters() == [limit as i64];
            for (budget, has_a_walk) in
                [(needed - 1, false), (needed, true)].into_iter().filter(|_| is_given)
            {
                let mut other = grid.last().clone();
                other.parameters_mut()[0] = budget as i64;
                assert_eq!(puzzle.solve(&other) != IMPOSSIBLE, has_a_walk, "{other:?}");
            }
            shortfalls += usize::from(is_given);
        }
        assert_eq!(Prose(said[0].clone()).after("can reach"), Some(open));
        for text in said[1..].iter().map(|text| Prose(text.clone())) {
            let whole_search = text.0.starts_with("It");
            assert!(
                !whole_search || !cells.contains(&text.from("cannot get to").unwrap().cell()),
                "{}",
                text.0
            );
            let Some(barrier) = text.from("no nearer than") else { continue };
            assert!(cells.contains(&barrier.cell()));
            assert!(
                !whole_search
                    || barrier
                        .from("The way on")
                        .is_none_or(|onward| !cells.contains(&onward.cell())),
                "{}",
                text.0
            );
            barriers += 1;
        }
    }
    assert!(barriers > 100 && shortfalls > 10, "{barriers} {shortfalls}");
}

#[test]
fn the_ring_overflows_where_the_explanation_says() {
    let (puzzle, solver, grid) =
        SMALLEST.iter().find(|case| case.1.name() == "ring-queue").unwrap();
    let inspection = Inspection::new(puzzle, Input::of(grid.clone()), Suspect::Solver(solver));
    let (rules, text) =
        (puzzle.model().unwrap().narrator(grid), Prose(inspection.explanation.join(" ")));
    let mut queue = VecDeque::from([(State::new((0, 0)), 0)]);
    let (mut seen, mut peak, mut full) = (vec![false; rules.space.len()], 0, None);
    seen[0] = true;
    while let Some(from) = queue.pop_front().filter(|&(state, _)| !rules.space.is_goal(state)) {
        for (to, moves) in onward(&rules, from) {
            if !std::mem::replace(&mut seen[rules.space.index(to)], true) {
                queue.push_back((to, moves));
                peak = peak.max(queue.len());
                full = full.or((queue.len() == 10_000).then_some((to.position(), moves + 1)));
            }
        }
    }
    assert_eq!(text.after("up to"), Some(peak));
    text.says(&format!("queues {} as cell {}", place(full.unwrap().0), number(full.unwrap().1)));
}
