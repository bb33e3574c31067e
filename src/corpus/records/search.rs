//! Finds a puzzle's records by hill climbing. That takes seconds, so the results are stored.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use rand::RngExt;

use super::{Quantity, Record, inputs, read};
use crate::generate::{Family, Random, mutate_case, pick, random_for};
use crate::input::{Grid, Input, Size, Window};
use crate::puzzle::{Frames, Puzzle};

const SIDES: [usize; 4] = [6, 9, 13, 20];
/// After each round the worse half of the climbers drops out, and the rest share its steps.
const CLIMBERS: usize = 64;
const STEPS_IN_A_ROUND: usize = 12_000;
/// Some references take milliseconds.
const TIME_FOR_A_ROUND: Duration = Duration::from_millis(300);

impl Quantity {
    pub const ALL: [Self; 3] = [Self::Answer, Self::Steps, Self::HazardTime];

    /// It is 0 where it does not apply.
    pub fn measure(self, puzzle: &Puzzle, case: &Grid) -> i64 {
        let admitted = |output| Some(output).filter(|output| puzzle.output.admits(output));
        match (self, puzzle.model()) {
            (Self::Answer, _) => admitted(puzzle.screen(case)).map_or(0, |output| {
                output
                    .as_number()
                    .unwrap_or_else(|| puzzle.output.written(&output).greatest_number())
            }),
            (Self::Steps, Some(model)) => (model.certify)(case).walk.len() as i64 - 1,
            (Self::Steps, None) => {
                let one_cell = Window::whole(Size::new(1, 1));
                let mut frames = Frames::recording(puzzle.format(), case, &one_cell);
                let output = admitted(puzzle.reference().draw(case, &mut frames));
                let (kept, dropped) = frames.finish();
                output.map_or(0, |_| (kept.len() + dropped) as i64 - 1)
            }
            (Self::HazardTime, Some(model)) => {
                let (right, ends) =
                    ((model.solve)(case), (0..case.cells().len() as u32).collect::<Vec<_>>());
                let is_too_early =
                    |&end: &u32| model.certify_with_hazard_until(case, end).answer != right;
                if is_too_early(&0) { ends.partition_point(is_too_early) as i64 } else { 0 }
            }
            (Self::HazardTime, None) => 0,
        }
    }

    /// The quantity, and what breaks a tie. A late hazard matters only to a walk that is longer still.
    fn height(self, puzzle: &Puzzle, case: &Grid) -> Height {
        let model = puzzle.model().filter(|_| self == Self::HazardTime);
        let moves = model.map_or(0, |model| model.certify_with_hazard_until(case, 0).walk.len());
        (self.measure(puzzle, case), moves)
    }
}

type Height = (i64, usize);

/// Those that pass rows plus columns, which is the least bound that anyone assumes. The stored
/// ones are among the starts, so one that was written by hand stays until it is beaten.
pub(super) fn records(puzzle: &Puzzle) -> Vec<Record> {
    let (format, random) = (puzzle.format(), &mut random_for(0, 0));
    let has_hazard = puzzle.model().is_some_and(|model| model.words.hazard.is_some());
    let quantities = &Quantity::ALL[..if has_hazard { 3 } else { 2 }];
    let mut sizes = SIDES.map(|side| format.fit(Size::new(side, side))).to_vec();
    sizes.dedup();
    let size_of = |record: &Record| format.parse_input(&record.input).unwrap().size();
    let of_other_sizes = read(puzzle.records).filter(|record| !sizes.contains(&size_of(record)));
    let (stored, mut records) = (inputs(puzzle), of_other_sizes.collect::<Vec<_>>());
    for size in sizes {
        let mut holders: Vec<Grid> = Vec::new();
        for &of in quantities {
            let known = stored.iter().map(Input::last).filter(|case| case.size() == size);
            let drawn = std::iter::repeat_with(|| start(puzzle, size, random));
            let starts = known.chain(&holders).cloned().chain(drawn).take(CLIMBERS).collect();
            let ((value, _), case) = climb(puzzle, starts, of, random);
            let is_news =
                holders.iter().all(|holder| of.measure(puzzle, holder) < value - value / 4);
            if is_news && value > (size.rows + size.cols) as i64 {
                let input = format.write_input(&Input::of(case.clone()));
                records.push(Record { of, value, input });
                holders.push(case);
            }
        }
    }
    records.sort_by_key(|record| size_of(record).cells());
    records
}

/// Mostly a long corridor. Some have a wall all round, for puzzles in which a walk leaves the grid.
fn start(puzzle: &Puzzle, size: Size, random: &mut Random) -> Grid {
    let format = puzzle.format();
    let families =
        [Family::suiting(format), [Family::Serpentine, Family::Longest, Family::Maze].repeat(6)];
    let family = pick(random, &families.concat());
    let has_frame = format.has_wall() && format.pins.is_empty() && random.random_ratio(1, 3);
    let inner = format.fit(size.inner());
    let framed = (has_frame && inner == size.inner())
        .then(|| format.walled_in(&family.generate_case(format, inner, random), size, (1, 1)));
    framed.flatten().unwrap_or_else(|| family.generate_case(format, size, random))
}

/// A climber also takes a step that gains nothing, which carries it across a plateau.
fn climb(puzzle: &Puzzle, starts: Vec<Grid>, of: Quantity, random: &mut Random) -> (Height, Grid) {
    let measure = |case: &Grid| of.height(puzzle, case);
    let mut climbers: Vec<_> = starts.into_iter().map(|case| (measure(&case), case)).collect();
    loop {
        let (started, count) = (Instant::now(), climbers.len());
        for step in (0..STEPS_IN_A_ROUND).take_while(|_| started.elapsed() < TIME_FOR_A_ROUND) {
            let climber = &mut climbers[step % count];
            let mut next = mutate_case(puzzle.format(), &climber.1, random);
            // A corridor often grows only if one wall opens while another closes.
            if random.random_ratio(1, 3) {
                next = mutate_case(puzzle.format(), &next, random);
            }
            if next.size() == climber.1.size()
                && let value = measure(&next)
                && value >= climber.0
            {
                *climber = (value, next);
            }
        }
        climbers.sort_by_key(|climber| Reverse(climber.0));
        if count == 1 {
            return climbers.remove(0);
        }
        climbers.truncate(count / 2);
    }
}
