//! Writes the `[cells]` table.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::file::{File, array, quoted, range, table, widened};
use crate::app::infer::cells::{CORNERS, Cells, Ground};
use crate::app::infer::reading::{Part, Rows, whole_number};
use crate::input::Field;

fn markers(cells: &Cells<'_>) -> String {
    array(cells.markers.iter().map(|(cell, count)| {
        let count = count.map(|count| format!(", count = {count}")).unwrap_or_default();
        format!("{{ cell = {}{count} }}", quoted(cell))
    }))
}

/// The cells of a further grid, as one value.
pub(super) fn as_seen(cells: &Cells<'_>) -> String {
    let ground = match &cells.ground {
        Ground::Floor(floor) => format!("floor = {}", quoted(floor)),
        Ground::Numbers(seen, _) => format!("numbers = {}", range(seen)),
    };
    let wall = cells.wall.map(|wall| format!("wall = {}", quoted(wall)));
    let entries = [Some(ground), wall, Some(format!("markers = {}", markers(cells)))];
    table(&entries.into_iter().flatten().collect::<Vec<_>>())
}

impl File<'_, '_, '_> {
    pub(super) fn cells(&mut self) {
        let (reading, cells) = (self.shape.reading, &self.shape.cells);
        match &cells.ground {
            Ground::Floor(floor) => {
                if reading.grid().is_some() {
                    self.assume(
                        "Only the cells of the samples occur.",
                        "Add any other as a marker.",
                    );
                }
                self.key("floor", quoted(floor));
            }
            Ground::Numbers(seen, is_dense) => self.numbers(seen, *is_dense),
        }
        cells.wall.inspect(|wall| self.key("wall", quoted(wall)));
        for (cell, count) in &cells.markers {
            count.inspect(|count| {
                self.assume(
                    &format!("A grid has exactly {count} `{cell}`."),
                    "Delete its `count` if that may vary.",
                );
            });
        }
        if !cells.markers.is_empty() {
            self.key("markers", markers(cells));
        }
        if reading.grid().is_some() && reading.place_of(&Field::Layers).is_none() {
            self.places();
        }
    }

    fn numbers(&mut self, seen: &RangeInclusive<i64>, is_dense: bool) {
        let (reading, cells) = (self.shape.reading, &self.shape.cells);
        let is_packed = reading.parts.contains(&Part::Grid(Rows::Lines { spaced: false }))
            || reading.parts.iter().any(|part| matches!(part, Part::Grid(Rows::Call(rows)) if *rows != crate::input::RowStyle::Integers));
        let guess = match *seen.end() {
            // A few small numbers in a row are kinds of things.
            ..8 if is_dense => seen.clone(),
            ..=9 if is_packed || is_dense => *widened(seen).start()..=9,
            _ => widened(seen),
        };
        let (mut least, mut most) = self.limit("cell", seen.clone(), guess).into_inner();
        let others = cells.markers.iter().map(|(cell, _)| *cell).chain(cells.wall);
        for taken in others.filter_map(whole_number) {
            if taken < *seen.start() {
                least = least.max(taken + 1);
            } else {
                most = most.min(taken - 1);
            }
        }
        self.key("numbers", range(&(least..=most)));
        let grids = || reading.grid().into_iter().flat_map(|grid| reading.tables(grid));
        let differ = |rows: &Vec<Vec<&str>>| {
            rows.iter().flatten().collect::<HashSet<_>>().len() == rows.len() * rows[0].len()
        };
        if grids().all(differ) && cells.markers.is_empty() && cells.wall.is_none() {
            self.promise("distinct", true, "the numbers all differ".to_owned(), false);
        }
    }

    fn places(&mut self) {
        let (reading, cells) = (self.shape.reading, &self.shape.cells);
        let is_ground = |cell| Some(cell) == cells.wall || cells.ground == Ground::Floor(cell);
        if let Some(border) = cells.border.filter(|&cell| is_ground(cell)) {
            let is_wall = Some(border) == cells.wall;
            self.promise(
                "border",
                quoted(border),
                format!("the border is all `{border}`"),
                is_wall,
            );
        }
        let counted = cells.markers.iter().filter_map(|(cell, count)| Some((*cell, (*count)?)));
        let on_floor = reading
            .points()
            .filter(|_| reading.under_points().is_some_and(|it| cells.ground == Ground::Floor(it)));
        let (mut ends, counts): (Vec<_>, Vec<_>) =
            counted.clone().chain(on_floor.map(|(name, _)| (name, 1))).unzip();
        // Where markers or points give both ends of a walk, floor in a corner is chance.
        let has_ends = counts.iter().sum::<usize>() > 1;
        let is_fixed = |cell| {
            counted.clone().any(|(marker, _)| marker == cell)
                || (!has_ends && Some(cell) != cells.wall)
        };
        let pins = CORNERS
            .iter()
            .zip(cells.corners)
            .filter_map(|(at, cell)| Some((at, cell.filter(|&it| is_fixed(it))?)));
        let pins: Vec<_> = pins.filter(|_| cells.border.is_none()).collect();
        if !pins.is_empty() {
            let corner = |row: isize| if row > 0 { "top left" } else { "bottom right" };
            let rule: Vec<_> = pins
                .iter()
                .map(|(at, cell)| format!("the {} corner is `{cell}`", corner(at.0)))
                .collect();
            let pin = |((row, col), cell): &(&(isize, isize), &str)| {
                format!("{{ row = {row}, col = {col}, cell = {} }}", quoted(cell))
            };
            let is_pinned =
                self.promise("pinned", array(pins.iter().map(pin)), rule.join(" and "), false);
            if !has_ends
                && pins.len() > 1
                && (is_pinned || self.heading.statement.promises.is_empty())
            {
                ends.push("pinned");
            }
        }
        if cells.wall.is_some() && (has_ends || ends.contains(&"pinned")) {
            let rule = "a walk seems to join the ends".to_owned();
            self.promise("connected", array(ends.iter().map(quoted)), rule, false);
        }
    }
}
