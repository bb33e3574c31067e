//! A queue that gives the cheapest entry first, and entries of equal cost in their order.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// Most moves cost 0 or 1, and those never touch the heap.
pub(super) struct CheapestFirst<T> {
    cost: u32,
    now: VecDeque<T>,
    next: VecDeque<T>,
    later: BinaryHeap<Reverse<(u32, T)>>,
}

impl<T: Ord> CheapestFirst<T> {
    /// No entry may cost less than `cost`, or than the last one taken.
    pub fn starting_at(cost: u32) -> Self {
        Self { cost, now: VecDeque::new(), next: VecDeque::new(), later: BinaryHeap::new() }
    }

    #[inline]
    pub fn push(&mut self, cost: u32, entry: T) {
        match cost - self.cost {
            0 => self.now.push_back(entry),
            1 => self.next.push_back(entry),
            _ => self.later.push(Reverse((cost, entry))),
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(u32, T)> {
        if self.now.is_empty() {
            self.cost = if self.next.is_empty() { self.later.peek()?.0.0 } else { self.cost + 1 };
            std::mem::swap(&mut self.now, &mut self.next);
            while self.later.peek().is_some_and(|entry| entry.0.0 == self.cost) {
                self.now.extend(self.later.pop().map(|entry| entry.0.1));
            }
        }
        Some((self.cost, self.now.pop_front()?))
    }
}
