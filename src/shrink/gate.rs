//! The one ordering of grids, and the one gate that every candidate goes through.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Effort, Test};
use crate::grid::{Format, Grid};

/// A candidate counts once more for each this many cells.
const CELLS_PER_CANDIDATE: usize = 100;

/// Smaller is simpler: fewer cells, fewer that aren't floor, lower parameters, fewer rows, and
/// then markers and walls nearer the top left.
pub(crate) fn rank(format: &Format, grid: &Grid) -> impl Ord + use<> {
    let mut order = [0; 256];
    for (place, cell) in format.alphabet().enumerate() {
        order[usize::from(cell)] = if place < 2 { u8::MAX - place as u8 } else { place as u8 };
    }
    let cells: Vec<u8> = grid.cells().iter().map(|&cell| order[usize::from(cell)]).collect();
    let busy = grid.cells().iter().filter(|&&cell| cell != format.floor).count();
    (cells.len(), busy, grid.parameters().to_vec(), grid.rows(), cells)
}

pub(super) struct Gate<'a> {
    pub format: &'a Format,
    pub best: Grid,
    /// Whether the passes have been run on `best` to the end.
    pub settled: bool,
    test: Test<'a>,
    effort: Effort,
    /// By hash, to keep memory small. A collision could only cost a chance to shrink.
    passed: HashSet<u64>,
}

impl<'a> Gate<'a> {
    pub fn new(format: &'a Format, best: Grid, test: Test<'a>, effort: Effort) -> Self {
        Self { format, best, settled: false, test, effort, passed: HashSet::new() }
    }

    pub fn is_open(&self) -> bool {
        self.effort.candidates > 0 && !self.effort.is_out_of_time()
    }

    /// Takes the candidate as the best if it is smaller, valid and still fails.
    pub fn offer(&mut self, candidate: Option<Grid>) -> bool {
        candidate.is_some_and(|candidate| self.is_smaller(&candidate) && self.probe(&candidate))
    }

    /// Whether the candidate is valid and fails. If it is smaller too, it becomes the best.
    pub fn probe(&mut self, candidate: &Grid) -> bool {
        if !self.is_open() {
            return false;
        }
        let cost = 1 + candidate.cells().len() / CELLS_PER_CANDIDATE;
        self.effort.candidates = self.effort.candidates.saturating_sub(cost as u64);
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(candidate);
        if self.passed.contains(&hash) || !self.format.allows(candidate) {
            return false;
        }
        match (self.test)(candidate) {
            Some(true) => {
                if self.is_smaller(candidate) {
                    self.best = candidate.clone();
                    self.settled = false;
                }
                return true;
            }
            Some(false) => _ = self.passed.insert(hash),
            None => self.effort.candidates = 0,
        }
        false
    }

    fn is_smaller(&self, candidate: &Grid) -> bool {
        let by_cells = candidate.cells().len().cmp(&self.best.cells().len());
        by_cells
            .then_with(|| rank(self.format, candidate).cmp(&rank(self.format, &self.best)))
            .is_lt()
    }
}
