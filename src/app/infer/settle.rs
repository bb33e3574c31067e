//! Asks the reference which of the likeliest readings is right, and what the cells mean.

use super::reading::Reading;
use super::reference::Reference;
use super::shape::{Heading, Shape};
use super::statement::Statement;
use crate::input::file::Description;
use crate::input::{Field, Format, Framing, Symmetry};

const MOST_RIVALS: usize = 8;
/// In so many cases, a count that never varies is no chance.
const TELLING_CASES: usize = 4;
/// The letters for the one start or the one goal. Many programs would cope with two all the same.
const USUAL_ENDS: &str = "SEGDJsg@";

/// The shapes that the reference cannot tell apart, the more usual first. `readings` are ranked, and
/// one at least makes a sound file.
pub(super) fn rivals<'r, 'a>(
    heading: &Heading,
    readings: &'r [(usize, Reading<'a>)],
    reference: &Reference,
) -> Vec<Shape<'r, 'a>> {
    // The questions are about small grids of any proportions.
    let (statement, heading) =
        (&heading.statement, &Heading { statement: Statement::default(), ..heading.clone() });
    let sound = readings.iter().filter_map(|(cost, reading)| {
        let (file, texts) = Shape::new(reading, &heading.statement).describe(heading).ok()?;
        // A first line that is always 1 need not count the cases.
        let is_doubtful =
            reading.framing == Some(Framing::Counted) && reading.cases().count() == texts.len();
        let is_refuted = is_doubtful && !reference.answers_each_case(&file.format, &texts[0]);
        Some((is_refuted, *cost, Shape::new(reading, statement), file.format))
    });
    let mut rivals: Vec<_> = sound.take(2 * MOST_RIVALS).collect();
    rivals.sort_by_key(|it| (it.0, it.1));
    let (is_refuted, cost, best) = (rivals[0].0, rivals[0].1, rivals[0].2.reading);
    // That its points happen to lie on floor is less sure than what the reference shows.
    let is_close = |other: &Reading<'_>, its: usize| {
        its == cost
            || (other.parts == best.parts
                && its <= cost + best.points().count()
                && other.coordinates() == best.coordinates())
    };
    rivals.retain(|it| it.0 == is_refuted && is_close(it.2.reading, it.1));
    rivals.truncate(MOST_RIVALS);
    for symmetry in [Symmetry::TRANSPOSE, Symmetry::HALF_TURN] {
        if rivals.len() > 1 {
            let scores: Vec<_> =
                rivals.iter().map(|it| reference.agreement(&it.3, symmetry)).collect();
            let (most, mut scores) =
                (scores.iter().copied().max().unwrap_or(0), scores.into_iter());
            rivals.retain(|_| scores.next().is_some_and(|score| most <= 2 * score + 2));
        }
    }
    let cost = rivals[0].1;
    let mut rivals: Vec<_> = rivals.into_iter().filter(|it| it.1 == cost).map(|it| it.2).collect();
    // In a square, the order of a point's coordinates changes nothing but its picture.
    let first = rivals[0].reading.counting;
    rivals.retain(|it| {
        !it.reading.is_square() || it.reading.counting.is_col_first == first.is_col_first
    });
    rivals
}

/// Tells a square from an oblong, floor from wall, and a marker that stands once by rule from one that does so by chance.
pub(super) fn refine(shape: &mut Shape<'_, '_>, heading: &Heading, reference: &Reference) {
    let format = |shape: &Shape<'_, '_>| -> Option<Format> {
        Some(Description::parse(&shape.write(heading).text).ok()?.format)
    };
    // A function is not told the sides, so only what it does with them shows that they are one.
    if shape.reading.is_call
        && shape.reading.is_always_square()
        && shape.reading.place_of(&Field::Cols).is_none()
    {
        shape.is_kept_square |=
            format(shape).is_some_and(|format| !reference.takes_oblongs(&format));
    }
    if let Some(cells) =
        shape.cells.with_floor_as_wall().filter(|_| shape.reading.under_points().is_none())
    {
        let swapped = Shape { cells, ..shape.clone() };
        let [own, other] =
            [&*shape, &swapped].map(|it| format(it).map(|it| reference.open_walks(&it)));
        // Where nothing walks, the reference says little of either.
        if other > own && shape.cells.markers.iter().any(|(_, count)| count.is_some()) {
            *shape = swapped;
        }
    }
    for marker in 0..shape.cells.markers.len() {
        let (cell, count) = shape.cells.markers[marker];
        if count == Some(1)
            && !USUAL_ENDS.contains(cell)
            && shape.reading.cases().count() < TELLING_CASES
        {
            let mut doubled = shape.clone();
            doubled.cells.markers[marker].1 = Some(2);
            if format(&doubled).is_some_and(|format| reference.heeds_both(&format, marker)) {
                shape.cells.markers[marker].1 = None;
            }
        }
    }
}
