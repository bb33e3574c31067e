//! Turns any arrangement of a format's cells into a valid grid, changing as little as it can.

use crate::grid::{Format, Grid, Position};

impl Format {
    /// Sets the pinned cells, removes surplus markers, puts each of `wishes` on the nearest free
    /// cell while its count allows, and adds the markers that are still missing.
    ///
    /// The format must admit the grid's size.
    pub(crate) fn settle(&self, grid: &mut Grid, wishes: &[(u8, Position)]) {
        let pinned = self.pinned(grid.size()).expect("the format admits the size");
        for &(index, cell) in &pinned {
            grid.cells_mut()[index] = cell;
        }
        if self.markers.is_empty() {
            return;
        }
        let mut room = Room { format: self, grid, pinned, counts: [0; 128] };
        room.drop_surplus();
        // Required markers go first, in case the grid fills up.
        let mut optional = Vec::new();
        for &(cell, position) in wishes {
            if room.lacks(cell) {
                room.place(cell, position);
            } else if !room.pinned.contains(&(room.grid.index(position), cell)) {
                optional.push((cell, position));
            }
        }
        for marker in &self.markers {
            while room.lacks(marker.cell) {
                room.place(marker.cell, (0, 0));
            }
        }
        for (cell, position) in optional {
            if room.count(cell) < room.bounds(cell).1 {
                room.place(cell, position);
            }
        }
    }

    /// The valid grid made of these ascending rows and columns, if the format admits that size.
    /// A required marker that is cut away moves to the nearest cell that stays.
    pub(crate) fn keep(&self, grid: &Grid, rows: &[usize], cols: &[usize]) -> Option<Grid> {
        let mut kept = grid.select(rows, cols);
        if !self.admits(kept.size()) {
            return None;
        }
        let locate = |lines: &[usize], line| {
            lines.binary_search(&line).map_err(|at| at.min(lines.len() - 1))
        };
        let mut wishes = Vec::new();
        for marker in self.markers.iter().filter(|marker| *marker.count.start() > 0) {
            let missing = marker.count.start().saturating_sub(kept.positions(marker.cell).count());
            let cut = grid.positions(marker.cell).filter_map(|(row, col)| {
                match (locate(rows, row), locate(cols, col)) {
                    (Ok(_), Ok(_)) => None,
                    (Ok(row) | Err(row), Ok(col) | Err(col)) => Some((marker.cell, (row, col))),
                }
            });
            wishes.extend(cut.take(missing));
        }
        self.settle(&mut kept, &wishes);
        Some(kept)
    }
}

struct Room<'a> {
    format: &'a Format,
    grid: &'a mut Grid,
    pinned: Vec<(usize, u8)>,
    /// By marker.
    counts: [u32; 128],
}

impl Room<'_> {
    fn count(&self, cell: u8) -> usize {
        self.counts[usize::from(cell)] as usize
    }

    fn bounds(&self, cell: u8) -> (usize, usize) {
        let marker = self.format.markers.iter().find(|marker| marker.cell == cell);
        marker.map_or((0, 0), |marker| (*marker.count.start(), *marker.count.end()))
    }

    fn lacks(&self, cell: u8) -> bool {
        self.count(cell) < self.bounds(cell).0
    }

    fn is_pinned(&self, index: usize) -> bool {
        self.pinned.iter().any(|&(pinned, _)| pinned == index)
    }

    fn drop_surplus(&mut self) {
        for &(_, cell) in &self.pinned {
            self.counts[usize::from(cell)] += u32::from(self.format.is_marker(cell));
        }
        for index in 0..self.grid.cells().len() {
            let cell = self.grid.cells()[index];
            if !self.format.is_marker(cell) || self.is_pinned(index) {
                continue;
            }
            if self.count(cell) < self.bounds(cell).1 {
                self.counts[usize::from(cell)] += 1;
            } else {
                self.grid.cells_mut()[index] = self.format.floor;
            }
        }
    }

    fn place(&mut self, cell: u8, (row, col): Position) {
        // Floor and wall are free; a spare marker gives way only to one that is required.
        let cost = |index: usize| {
            let other = self.grid.cells()[index];
            let taken = self.format.is_marker(other);
            let gives_way = || self.lacks(cell) && self.count(other) > self.bounds(other).0;
            (!self.is_pinned(index) && (!taken || gives_way())).then(|| {
                let (other_row, other_col) = self.grid.position(index);
                (taken, row.abs_diff(other_row) + col.abs_diff(other_col), index)
            })
        };
        let wished = cost(self.grid.index((row, col))).filter(|&(taken, ..)| !taken);
        let nearest = wished.or_else(|| (0..self.grid.cells().len()).filter_map(cost).min());
        if let Some((taken, _, index)) = nearest {
            let other = std::mem::replace(&mut self.grid.cells_mut()[index], cell);
            self.counts[usize::from(other)] -= u32::from(taken);
            self.counts[usize::from(cell)] += 1;
        }
    }
}
