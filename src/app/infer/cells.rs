//! Tells the ground, the wall and the markers of a grid apart.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::reading::{Reading, Table, only, span, whole_number};

/// The cells that are walls by custom, the surest first.
pub(super) const USUAL_WALLS: [&str; 5] = ["#", "X", "-1", "+", "x"];
/// With so many different numbers in them, or a greater one, cells are amounts and not kinds.
const FEWEST_AMOUNTS: usize = 5;
const MOST_KINDS: usize = 5;
pub(super) const CORNERS: [(isize, isize); 2] = [(1, 1), (-1, -1)];

#[derive(Clone)]
pub(super) struct Cells<'a> {
    pub ground: Ground<'a>,
    pub wall: Option<&'a str>,
    /// Each with its count, if that is taken for a rule.
    pub markers: Vec<(&'a str, Option<usize>)>,
    /// What fills the border of every case.
    pub border: Option<&'a str>,
    /// The cell in each of [`CORNERS`], where that never varies.
    pub corners: [Option<&'a str>; 2],
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Ground<'a> {
    Floor(&'a str),
    /// With whether hardly any number in the range is missing.
    Numbers(RangeInclusive<i64>, bool),
}

impl<'a> Cells<'a> {
    /// `are_amounts` is for cells whose range the user has given.
    pub fn of(reading: &Reading<'a>, part: usize, are_amounts: bool) -> Self {
        let grids = || reading.tables(part);
        let tally = |rows: &Table<'a>| {
            let mut tally = BTreeMap::new();
            rows.iter().flatten().for_each(|&cell| *tally.entry(cell).or_insert(0) += 1);
            tally
        };
        let tallies: Vec<_> = grids().map(tally).collect();
        let counts =
            |cell: &'a str| tallies.iter().map(move |it| it.get(cell).copied().unwrap_or(0));
        let all: BTreeSet<&str> = tallies.iter().flat_map(BTreeMap::keys).copied().collect();
        let mut commonest: Vec<_> = all.iter().copied().collect();
        commonest.sort_by_key(|cell| std::cmp::Reverse(counts(cell).sum::<usize>()));

        let amounts: Vec<_> = all
            .iter()
            .copied()
            .filter_map(whole_number)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect();
        let is_numeric = whole_number(commonest[0]).is_some() || amounts.len() >= FEWEST_AMOUNTS;
        let varying = all.iter().filter(|cell| only(counts(cell)) != Some(1)).count();
        let is_maze = tallies.len() > 1
            && varying <= 3
            && all.len() > varying + 1
            && all.len() <= 8
            && counts(commonest[0]).any(|it| it > 2);
        let count = |cell: &'a str| {
            // Among many letters, a few samples cannot show that one has a count.
            let sort =
                |cell: &str| cell.chars().next().map(|it| (it.is_uppercase(), it.is_lowercase()));
            let alike = all.iter().filter(|other| {
                sort(other) == sort(cell) && !(is_numeric && whole_number(other).is_some())
            });
            let is_shown = all.len() > 2 && (is_maze || alike.count() <= MOST_KINDS);
            only(counts(cell)).filter(|&count| {
                count <= 2 && is_shown && !"#.".contains(cell) && cell != commonest[0]
            })
        };
        // Among amounts, only a lone -1, or a lone 9 far above the rest, is a kind of its own.
        let is_apart = |cell: &'a str| match (whole_number(cell), &amounts[..]) {
            (Some(-1), [-1, ..]) => true,
            (Some(9), [.., next, 9]) if *next < 8 => count(cell).is_some() && tallies.len() > 1,
            (number, _) => number.is_none(),
        };
        let plain: Vec<_> =
            all.iter().filter(|cell| !is_apart(cell)).filter_map(|it| whole_number(it)).collect();
        let are_many = plain.len() >= FEWEST_AMOUNTS
            || (plain.len() > 2
                && plain.iter().any(|it| it.unsigned_abs() >= FEWEST_AMOUNTS as u64));
        let corner = |(row, _): (isize, isize)| {
            only(grids().map(|rows| {
                if row > 0 { rows[0][0] } else { rows[rows.len() - 1][rows[0].len() - 1] }
            }))
        };
        let mut others = commonest.clone();
        let ground = if is_numeric && ((are_many && !is_maze) || are_amounts) {
            others.retain(|cell| is_apart(cell));
            let range = span(plain.iter().copied());
            let is_dense = crate::support::ranges::span(&range) <= plain.len() as u128 + 1;
            Ground::Numbers(range, is_dense)
        } else {
            let clues = [Some("."), reading.under_points(), corner(CORNERS[0]), Some("0")]
                .into_iter()
                .flatten();
            let mut clues = clues.chain(commonest.iter().copied());
            let is_floor = |cell: &&'a str| {
                all.contains(cell) && count(cell).is_none() && !USUAL_WALLS.contains(cell)
            };
            let floor = clues.find(is_floor).unwrap_or(commonest[0]);
            others.retain(|&cell| cell != floor);
            Ground::Floor(floor)
        };
        let mut walls = USUAL_WALLS.into_iter().chain(["1"]).chain(others.iter().copied());
        let wall = walls.find(|cell| others.contains(cell) && count(cell).is_none());
        others.retain(|&cell| Some(cell) != wall);
        others.sort_by_key(|cell| (count(cell).is_none(), *cell));
        let edges = grids().flat_map(|rows| {
            let sides = rows.iter().flat_map(|row| [&row[0], &row[row.len() - 1]]);
            rows[0].iter().chain(&rows[rows.len() - 1]).chain(sides)
        });
        let has_inside = grids().all(|rows| rows.len().min(rows[0].len()) > 2);
        Self {
            markers: others.into_iter().map(|cell| (cell, count(cell))).collect(),
            border: only(edges).copied().filter(|_| has_inside),
            corners: CORNERS.map(corner),
            ground,
            wall,
        }
    }

    /// Those of a board, which has walls only if a list draws them.
    pub fn of_board(has_walls: bool) -> Self {
        let (ground, wall) = (Ground::Floor("."), has_walls.then_some("#"));
        Self { ground, wall, markers: Vec::new(), border: None, corners: [None; 2] }
    }

    /// With floor and wall the other way round, if only custom told them apart.
    pub fn with_floor_as_wall(&self) -> Option<Self> {
        let (&Ground::Floor(floor), Some(wall)) = (&self.ground, self.wall) else { return None };
        let is_told = floor == "." || self.border.is_some() || self.corners == [Some(floor); 2];
        (!is_told && !USUAL_WALLS.contains(&wall)).then(|| Self {
            ground: Ground::Floor(wall),
            wall: Some(floor),
            ..self.clone()
        })
    }
}
