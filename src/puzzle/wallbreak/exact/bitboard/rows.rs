//! Rows of words, of which only those that walkers enter are touched.
//!
//! A walk with `k` steps up or left has `rows + cols - 1 + 2k` cells. So round `k` finds all that
//! can be reached with `k` such steps, and steps right and down are free: one addition carries
//! walkers along a whole run of floor. A word is visited only for a cell that is new in it, which
//! keeps the work linear however long the walk is.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::mem;

use super::load;
use crate::grid::Grid;

/// Cells of one word, for walkers who have broken no wall and for all walkers.
#[derive(Clone, Copy, Default)]
struct Sets {
    intact: u64,
    any: u64,
}

#[derive(Clone, Copy, Default)]
struct Word {
    floor: u64,
    /// The cells still worth entering. An intact walker may enter a wall.
    unseen: Sets,
    /// The walkers who enter in this round. If there are any, the word is in the queue.
    entering: Sets,
}

#[derive(Default)]
struct Search {
    words: Vec<Word>,
    queue: VecDeque<usize>,
    found: Vec<(usize, Sets)>,
}

thread_local! {
    static SEARCH: RefCell<Search> = RefCell::default();
}

pub(super) fn solve(grid: &Grid) -> i64 {
    SEARCH.with_borrow_mut(|search| search.run(grid))
}

fn run_right(seeds: u64, free: u64) -> u64 {
    (free.wrapping_add(seeds) ^ free) & free | seeds
}

impl Search {
    fn run(&mut self, grid: &Grid) -> i64 {
        let stride = grid.cols() / 64 + 1;
        self.words.clear();
        self.words.resize((grid.rows() + 2) * stride, Word::default());
        for row in 0..grid.rows() {
            for (word, cells) in
                self.words[(row + 1) * stride..].iter_mut().zip(grid.row(row).chunks(64))
            {
                word.floor = load::floor(cells);
                word.unseen = Sets { intact: u64::MAX >> (64 - cells.len()), any: word.floor };
            }
        }
        let last_col = grid.cols() - 1;
        let goal = grid.rows() * stride + last_col / 64;
        self.found.clear();
        self.enter(stride, Sets { intact: 1, any: 1 });
        let mut length = grid.rows() + last_col;
        while !self.queue.is_empty() {
            while let Some(index) = self.queue.pop_front() {
                let word = &mut self.words[index];
                let entering = mem::take(&mut word.entering);
                let intact =
                    run_right(entering.intact & word.floor, word.unseen.intact & word.floor);
                let touched = (entering.intact | intact << 1) & word.unseen.intact;
                let seeds = entering.any | touched & (word.unseen.any | !word.floor);
                let any = run_right(seeds, word.unseen.any | seeds);
                word.unseen.intact &= !touched;
                word.unseen.any &= !any;
                let new = Sets { intact, any };
                self.found.push((index, new));
                self.enter(index + 1, Sets { intact: intact >> 63, any: any >> 63 });
                self.enter(index + stride, new);
            }
            if self.words[goal].unseen.any >> (last_col % 64) & 1 == 0 {
                return length as i64;
            }
            while let Some((index, new)) = self.found.pop() {
                self.enter(index - stride, new);
                self.enter(index - 1, Sets { intact: new.intact << 63, any: new.any << 63 });
                self.enter(index, Sets { intact: new.intact >> 1, any: new.any >> 1 });
            }
            length += 2;
        }
        -1
    }

    #[inline]
    fn enter(&mut self, index: usize, walkers: Sets) {
        let word = &mut self.words[index];
        let (intact, any) = (walkers.intact & word.unseen.intact, walkers.any & word.unseen.any);
        if intact | any != 0 {
            if word.entering.intact | word.entering.any == 0 {
                self.queue.push_back(index);
            }
            word.entering.intact |= intact;
            word.entering.any |= any;
        }
    }
}
