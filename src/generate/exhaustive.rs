//! Every valid grid of a size, numbered, so that threads and shards can split a range.

use std::ops::{ControlFlow, Range};

use crate::grid::{Format, Grid, Size};

/// An index holds the parameters, then each marker's count and places, and in its lowest bits the
/// walls among the cells that are left.
pub(crate) struct Enumeration<'a> {
    format: &'a Format,
    /// Pinned cells, and floor everywhere else.
    blank: Grid,
    free: Vec<usize>,
    /// For each marker, the least and most that go on free cells.
    counts: Vec<(usize, usize)>,
    /// `ways[marker][cells]`: how many ways to fill `cells` cells with this and later markers,
    /// floor and wall.
    ways: Vec<Vec<u128>>,
    len: u64,
}

/// With more free cells than this, walls alone overflow the index.
const MOST_FREE: usize = 100;

impl<'a> Enumeration<'a> {
    /// `None` if the format admits no such grid, or more of them than a `u64` can number.
    pub fn new(format: &'a Format, size: Size) -> Option<Self> {
        let pinned = format.pinned(size).filter(|_| format.admits(size))?;
        if size.cells() - pinned.len() > MOST_FREE {
            return None;
        }
        let parameters = format.parameters.iter().map(|p| *p.range.start()).collect();
        let mut blank = Grid::new(size, vec![format.floor; size.cells()], parameters);
        let mut free: Vec<_> = (0..size.cells()).collect();
        for &(index, cell) in &pinned {
            blank.cells_mut()[index] = cell;
            free.retain(|&other| other != index);
        }
        let counts = format.markers.iter().map(|marker| {
            let fixed = blank.positions(marker.cell).count();
            (marker.count.start().saturating_sub(fixed), marker.count.end() - fixed)
        });
        let counts: Vec<_> = counts.collect();
        let mut ways = vec![(0..=free.len()).map(|cells| 1_u128 << cells).collect::<Vec<_>>()];
        for &(least, most) in counts.iter().rev() {
            let fill = |cells: usize| {
                (least..=most.min(cells))
                    .map(|count| choose(cells, count).saturating_mul(ways[0][cells - count]))
                    .fold(0, u128::saturating_add)
            };
            ways.insert(0, (0..=free.len()).map(fill).collect());
        }
        let values = format.parameters.iter().map(|parameter| span(&parameter.range));
        let len = values.fold(ways[0][free.len()], u128::saturating_mul).try_into().ok()?;
        Some(Self { format, blank, free, counts, ways, len })
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// Visits the grids with these numbers in order, reusing one grid.
    pub fn visit<T>(
        &self,
        range: Range<u64>,
        mut visit: impl FnMut(&Grid) -> ControlFlow<T>,
    ) -> Option<T> {
        let (floor, wall) = (self.format.floor, self.format.wall);
        let (mut grid, mut plain) = (self.blank.clone(), Vec::new());
        let mut carried = true;
        for index in range {
            if carried {
                self.decode(index.into(), &mut grid, &mut plain);
            }
            if let ControlFlow::Break(found) = visit(&grid) {
                return Some(found);
            }
            // Counts up in binary on the walls; only a carry out of them moves a marker.
            let cells = grid.cells_mut();
            carried = plain.iter().all(|&place| {
                cells[place] = if cells[place] == wall { floor } else { wall };
                cells[place] == floor
            });
        }
        None
    }

    /// Leaves the cells that hold no marker in `plain`.
    fn decode(&self, index: u128, grid: &mut Grid, plain: &mut Vec<usize>) {
        let layouts = self.ways[0][self.free.len()];
        let (mut settings, mut rest) = (index / layouts, index % layouts);
        for (value, parameter) in grid.parameters_mut().iter_mut().zip(&self.format.parameters) {
            let span = span(&parameter.range);
            *value = parameter.range.start().wrapping_add((settings % span) as i64);
            settings /= span;
        }
        plain.clone_from(&self.free);
        for (kind, marker) in self.format.markers.iter().enumerate() {
            let later = |count: usize| self.ways[kind + 1][plain.len() - count];
            let mut count = self.counts[kind].0;
            while let Some(beyond) = rest.checked_sub(choose(plain.len(), count) * later(count)) {
                (rest, count) = (beyond, count + 1);
            }
            let mut rank = rest / later(count);
            rest %= later(count);
            let mut left = plain.len();
            plain.retain(|&place| {
                left -= 1;
                let with_this = count.checked_sub(1).map_or(0, |others| choose(left, others));
                if rank < with_this {
                    grid.cells_mut()[place] = marker.cell;
                    count -= 1;
                    return false;
                }
                rank -= with_this;
                true
            });
        }
        for (bit, &place) in plain.iter().enumerate() {
            let walled = rest >> bit & 1 == 1;
            grid.cells_mut()[place] = if walled { self.format.wall } else { self.format.floor };
        }
    }
}

fn span(range: &std::ops::RangeInclusive<i64>) -> u128 {
    u128::from(range.end().abs_diff(*range.start())) + 1
}

fn choose(from: usize, take: usize) -> u128 {
    (0..take).fold(1, |ways, taken| ways * from.saturating_sub(taken) as u128 / (taken as u128 + 1))
}
