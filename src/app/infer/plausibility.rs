//! Ranks the readings of samples by how little of them is left to chance.

use super::cells::USUAL_WALLS;
use super::reading::{Misfit, Part, Reading, only};
use super::samples::Sample;
use super::{arguments, lines};
use crate::input::{Field, Framing};

/// Further readings are ever less likely, and each costs a copy of the samples.
const MOST_READINGS: usize = 40;

/// Each with its cost, the likeliest first. There is one at least.
pub(super) fn ranked(samples: &[Sample]) -> Result<Vec<(usize, Reading<'_>)>, Misfit> {
    let (mut found, nearest) = if samples.iter().any(|sample| arguments::is_call(&sample.text)) {
        let cause = "expected a grid, or the size of a board and points on it".to_owned();
        (arguments::readings(samples)?, Misfit { sample: 0, line: 1, cause })
    } else {
        lines::readings(samples)
    };
    found.retain(is_shown);
    found.sort_by_cached_key(cost);
    let all = found.iter().take(MOST_READINGS).flat_map(Reading::with_coordinates);
    let mut all: Vec<_> = all.map(|reading| (cost(&reading), reading)).collect();
    all.sort_by_key(|(cost, _)| *cost);
    if all.is_empty() { Err(nearest) } else { Ok(all) }
}

/// Layers, or cases to the end of the file, are read only where some sample has several.
fn is_shown(reading: &Reading<'_>) -> bool {
    (reading.place_of(&Field::Layers).is_none()
        || reading.cases().any(|case| reading.layers(case) > 1))
        && (reading.framing != Some(Framing::EndOfFile)
            || reading.inputs.iter().any(|cases| cases.len() > 1))
}

fn cost(reading: &Reading<'_>) -> usize {
    let of_part = |(index, part): (usize, &Part)| match part {
        Part::Numbers(_) | Part::Grid(_) => 1,
        Part::Text => 3,
        Part::List(_) => {
            let fields = reading
                .record(index)
                .map_or(0, |it| it.words.iter().filter(|it| it.is_none()).count());
            3 + fields.min(4)
                + 5 * usize::from(only(reading.tables(index).map(Vec::len)) == Some(1))
        }
    };
    let sizes = || reading.cases().map(|case| reading.size(case));
    let gap = reading.place_of(&Field::Rows).zip(reading.place_of(&Field::Cols));
    let is_sized = reading.is_call || gap.is_some() || reading.is_square();
    let are_open = reading.under_points().is_some_and(|cell| !USUAL_WALLS.contains(&cell));
    let is_repeated = |side: usize| {
        reading.cases().all(|case| case.numbers.get(side + 1) == case.numbers.get(side))
    };
    let costs = [
        (2, reading.fields.iter().filter(|field| field.is_none()).count()),
        (1, reading.points().count() * (2 - usize::from(are_open))),
        (1, gap.map_or(0, |(rows, cols)| rows.abs_diff(cols) - 1)),
        // A number that is always 1 is no side of a grid.
        (12, usize::from(sizes().all(|size| size.0 == 1) || sizes().all(|size| size.1 == 1))),
        (3, usize::from(reading.grid().is_none())),
        (6, usize::from(!is_sized)),
        // A number that always repeats a square's side is its other side.
        (4, usize::from(reading.place_of(&Field::Side).is_some_and(is_repeated))),
        (1, usize::from(reading.framing.is_some())),
        (3, usize::from(reading.framing == Some(Framing::EndOfFile))),
    ];
    let of_parts: usize = reading.parts.iter().enumerate().map(of_part).sum();
    of_parts + costs.iter().map(|(weight, times)| weight * times).sum::<usize>()
}
