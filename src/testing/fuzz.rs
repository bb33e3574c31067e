//! The bodies of the fuzz targets, which know no fuzzing engine. Each gives its failure as a report.

use std::fmt;
use std::marker::PhantomData;
use std::sync::LazyLock;

use arbitrary::{Arbitrary, Unstructured};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::corpus::embedded;
use crate::explain::{Inspection, Suspect};
use crate::generate::{Family, random_for};
use crate::grid::Grid;
use crate::oracle::first_objection;
use crate::puzzle::{Fault, Puzzle};
use crate::report::text::Style;
use crate::report::{terminal, verdicts};
use crate::shrink::{Effort, rank, shrink};

/// Names the flawed solver or pitfall that the `two_phase` target looks for.
const FAULT_VARIABLE: &str = "GRIDIFF_FAULT";
/// Mutants with more cells are mostly replaced: libFuzzer favours them for their loop counts, and
/// each costs as much as a hundred small ones.
const ROOMY: usize = 150;

/// Says which puzzle a target's bytes stand for.
pub trait Target {
    /// Whether the committed corpus seeds it.
    const SEEDED: bool = true;
    fn puzzle() -> &'static Puzzle;
}

pub struct Delivery;
pub struct Wallbreak;
/// The puzzle of the fault that `GRIDIFF_FAULT` names.
pub struct Chosen;

impl Target for Delivery {
    fn puzzle() -> &'static Puzzle {
        Puzzle::delivery()
    }
}

impl Target for Wallbreak {
    fn puzzle() -> &'static Puzzle {
        Puzzle::wallbreak()
    }
}

impl Target for Chosen {
    /// The corpus holds the answers, and this target is there to watch a fuzzer find them.
    const SEEDED: bool = false;

    fn puzzle() -> &'static Puzzle {
        CHOSEN.puzzle
    }
}

static CHOSEN: LazyLock<Fault<'static>> = LazyLock::new(|| {
    let name = std::env::var(FAULT_VARIABLE).unwrap_or_else(|_| "two-phase".to_owned());
    find_fault(&name).unwrap_or_else(|unknown| {
        // A panic would be saved as a crash, and pass for a finding.
        eprintln!("{FAULT_VARIABLE}: {unknown}");
        std::process::exit(2)
    })
});

pub(super) fn find_fault(name: &str) -> Result<Fault<'static>, crate::UnknownName> {
    let faults = Puzzle::built_in().iter().flat_map(Puzzle::faults);
    crate::names::find_named("flawed solver or pitfall", name, faults, |fault| fault.name())
}

/// A valid grid of the target's puzzle. `cargo fuzz fmt` shows it as the judge's text.
pub struct Input<T>(pub Grid, PhantomData<T>);

impl<'a, T: Target> Arbitrary<'a> for Input<T> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(Self(T::puzzle().format().arbitrary(bytes), PhantomData))
    }
}

impl<T: Target> fmt::Debug for Input<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&T::puzzle().format().write(&self.0))
    }
}

/// Changes the grid that `data[..size]` stands for, and gives the new size; or `None`, to leave
/// this turn to the engine's own mutations.
pub fn mutate<T: Target>(
    data: &mut [u8],
    size: usize,
    max_size: usize,
    seed: u32,
) -> Option<usize> {
    static ENABLED: LazyLock<bool> =
        LazyLock::new(|| std::env::var_os("GRIDIFF_MUTATOR").is_none_or(|value| value != "off"));
    static SEEDS: LazyLock<Vec<Vec<crate::corpus::Case>>> =
        LazyLock::new(|| Puzzle::built_in().iter().map(embedded).collect());
    let (puzzle, mut random) = (T::puzzle(), random_for(seed.into(), 0));
    let format = puzzle.format();
    if !*ENABLED {
        return None;
    }
    let mut grid = format.decode(&data[..size]);
    let replaced = if grid.cells().len() > ROOMY {
        random.random_ratio(29, 30)
    } else {
        random.random_ratio(1, 20)
    };
    if !replaced && random.random_ratio(1, 5) {
        return None;
    }
    if T::SEEDED && random.random_ratio(1, 50) {
        let (_, cases) = Puzzle::built_in()
            .iter()
            .zip(&*SEEDS)
            .find(|(other, _)| other.name() == puzzle.name())?;
        grid = cases.choose(&mut random).filter(|case| !case.is_large())?.grid(format);
    } else if replaced {
        grid = Family::ordinary(&mut random).sample_within(format, 8, &mut random);
    } else {
        for _ in 0..random.random_range(1..=3) {
            grid = crate::generate::mutate(format, &grid, &mut random);
        }
    }
    let bytes = format.encode(&grid);
    let size = bytes.len().min(max_size);
    data[..size].copy_from_slice(&bytes[..size]);
    Some(size)
}

fn report(
    puzzle: &Puzzle,
    headline: &str,
    grid: &Grid,
    fails: impl Fn(&Grid) -> bool + Sync,
    suspect: Suspect<'_>,
) -> String {
    let shrunk = shrink(puzzle.format(), grid.clone(), &|grid| Some(fails(grid)), Effort::BRIEF);
    let input = verdicts::input(puzzle.format(), &shrunk.grid);
    let drawing =
        terminal::inspection(&Inspection::new(puzzle, shrunk.grid, suspect), &Style::PLAIN);
    format!("{headline}\nShrunk ({}):\n\n{input}\n{drawing}", shrunk.minimality)
}

/// Every exact solver and every oracle agree with the reference.
pub fn exact_solvers_agree<T: Target>(Input(grid, _): &Input<T>) -> Result<(), String> {
    let puzzle = T::puzzle();
    let Some((who, why)) = first_objection(puzzle, grid) else { return Ok(()) };
    let same = |grid: &Grid| first_objection(puzzle, grid).is_some_and(|(other, _)| other == who);
    let suspect = puzzle.solver(who).map_or(Suspect::Unnamed, Suspect::Solver);
    Err(report(puzzle, &format!("{who} objects: {why}"), grid, same, suspect))
}

/// Meant to fail.
pub fn flawed_solver_agrees(Input(grid, _): &Input<Chosen>) -> Result<(), String> {
    let fault = *CHOSEN;
    if !fault.shows(grid) {
        return Ok(());
    }
    let pitfall = fault.pitfall.map(|pitfall| format!(" ({})", pitfall.name)).unwrap_or_default();
    let headline = format!("{} disagrees with the reference{pitfall}", fault.solver.name());
    Err(report(
        fault.puzzle,
        &headline,
        grid,
        |grid| fault.shows(grid),
        Suspect::Solver(fault.solver),
    ))
}

/// Any bytes give valid grids or an error, and what is written reads back the same.
pub fn reader_is_sound(bytes: &[u8]) -> Result<(), String> {
    for puzzle in Puzzle::built_in() {
        let format = puzzle.format();
        let grids = |bytes: &[u8]| {
            format
                .read(bytes)
                .map(|cases| cases.into_iter().map(|case| case.grid).collect::<Vec<_>>())
        };
        let pasted = grids(bytes);
        if let Ok(strict) = format.parse(bytes)
            && (format.write(&strict).as_bytes() != bytes || pasted != Ok(vec![strict]))
        {
            return Err(format!("{}: judge text does not read back as itself", puzzle.name()));
        }
        if pasted.as_ref().is_ok_and(Vec::is_empty) {
            return Err(format!("{}: neither a grid nor an error", puzzle.name()));
        }
        // Few byte strings are text, but all are grids.
        let decoded =
            Some(format.decode(bytes)).filter(|grid| grid.cells().len() <= crate::corpus::LARGE);
        for grid in pasted.into_iter().flatten().chain(decoded) {
            let text = format.write(&grid);
            let readings = [
                format.parse(&text).map(|grid| vec![grid]),
                grids(text.replace('\n', "\r\n").as_bytes()),
            ];
            if readings.iter().any(|reading| reading.as_deref() != Ok(std::slice::from_ref(&grid)))
            {
                return Err(format!("{}: this reads back as {readings:?}:\n{text}", puzzle.name()));
            }
        }
    }
    Ok(())
}

/// The result of shrinking is valid, no larger, and fails in the same way. Wallbreak's turn comes
/// with the same walls, so that one artifact is one grid.
pub fn shrinker_keeps_its_contract(Input(grid, _): &Input<Delivery>) -> Result<(), String> {
    const EFFORT: Effort = Effort { candidates: 300, proof: 30, deadline: None };
    let (delivery, wallbreak) = (Puzzle::delivery(), Puzzle::wallbreak());
    let mut walls = Grid::from_fn(grid.size(), Vec::new(), |row, col| {
        if grid.at(row, col) == delivery.format.wall {
            wallbreak.format.wall
        } else {
            wallbreak.format.floor
        }
    });
    wallbreak.format.settle(&mut walls, &[]);
    for (puzzle, grid) in [(delivery, grid), (wallbreak, &walls)] {
        let format = puzzle.format();
        for fault in puzzle.faults().filter(|fault| fault.shows(grid)) {
            let small = shrink(format, grid.clone(), &|grid| Some(fault.shows(grid)), EFFORT).grid;
            if !format.allows(&small)
                || rank(format, &small) > rank(format, grid)
                || !fault.shows(&small)
            {
                return Err(format!(
                    "for {}, this shrinks to {small:?}:\n{}",
                    fault.name(),
                    format.write(grid)
                ));
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::generate::tests::seeded;

    fn input<T: Target>(bytes: &[u8]) -> Input<T> {
        arbitrary::Arbitrary::arbitrary_take_rest(Unstructured::new(bytes)).unwrap()
    }

    #[test]
    fn the_two_phase_target_fails_with_a_shrunk_grid_and_every_answer() {
        let encoded = |rows| Puzzle::delivery().format().encode(&Grid::sketch(rows));
        assert_eq!(flawed_solver_agrees(&input(&encoded("SCC/..."))), Ok(()));
        let padded = input(&encoded("#####/#S..#/#.CC#"));
        assert_eq!(format!("{padded:?}"), "3 5\n#####\n#S..#\n#.CC#\n");
        let report = flawed_solver_agrees(&padded).unwrap_err();
        assert!(
            report.starts_with(
                "two-phase disagrees with the reference\nShrunk (proven smallest):\n\n2 3\n"
            ),
            "{report}"
        );
        assert!(report.contains("dijkstra"), "{report}");
    }

    #[test]
    fn the_mutator_brings_in_the_corpus_except_where_it_would_give_the_game_away() {
        fn reaches_corpus<T: Target>() -> bool {
            let format = T::puzzle().format();
            let rare = embedded(T::puzzle())
                .into_iter()
                .find(|case| case.name == "later-arrival")
                .unwrap()
                .grid(format);
            let mut data = [0; 200];
            (0..30_000).any(|seed| {
                mutate::<T>(&mut data, 0, 200, seed)
                    .is_some_and(|size| format.decode(&data[..size]) == rare)
            })
        }
        assert!(reaches_corpus::<Delivery>());
        assert!(!reaches_corpus::<Chosen>());
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_targets_pass_on_any_bytes(bytes in vec(any::<u8>(), 0..80)) {
            prop_assert_eq!(exact_solvers_agree(&input::<Delivery>(&bytes)), Ok(()));
            prop_assert_eq!(exact_solvers_agree(&input::<Wallbreak>(&bytes)), Ok(()));
            prop_assert_eq!(reader_is_sound(&bytes), Ok(()));
            prop_assert_eq!(shrinker_keeps_its_contract(&input(&bytes)), Ok(()));
        }

        /// Agreement, certificates, symmetries, wall removal and the ladder of repairs.
        #[test]
        fn nothing_objects_to_a_delivery_answer(grid in Puzzle::delivery().format().strategy(9)) {
            prop_assert_eq!(first_objection(Puzzle::delivery(), &grid), None);
        }

        #[test]
        fn nothing_objects_to_a_wallbreak_answer(grid in Puzzle::wallbreak().format().strategy(12)) {
            prop_assert_eq!(first_objection(Puzzle::wallbreak(), &grid), None);
        }
    }
}
