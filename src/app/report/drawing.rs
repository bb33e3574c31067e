//! Draws one trail on its board as SVG shapes, for both figures and pages.

use std::fmt::Write;

use maud::{Markup, html};

use super::arrows::{CELL, moves};
use crate::engine::Direction;
use crate::engine::explain::Trail;
use crate::input::{Position, Size, Window};
use crate::report::inspection::Inspection;
use crate::report::view::{Block, Overview};

pub(super) const STYLE: &str = include_str!("assets/drawing.css");

const MOST_DETAILED: Size = Size::new(10, 10);
const CLOSE_UP: Size = Size::new(5, 5);
const MOST_SQUARES: Size = Size::new(64, 64);
/// In pixels: the room for row and column numbers, and an overview's longer side.
const MARGIN: usize = 28;
const OVERVIEW: usize = 384;

pub(super) struct Drawing {
    pub width: usize,
    pub height: usize,
    /// What part of the board it shows, unless that is all of it in full.
    pub caption: Option<String>,
    pub shapes: Markup,
}

/// The whole board in detail if it is small; otherwise an overview and a close-up.
pub(super) fn drawings(inspection: &Inspection<'_>, trail: &Trail) -> Vec<Drawing> {
    let window = Window::choose(inspection, MOST_DETAILED, CLOSE_UP);
    let whole = window.as_ref().is_some_and(|window| window.is_whole(inspection.input.size()));
    let overview = (!whole).then(|| overview(inspection, trail, window.as_ref()));
    overview.into_iter().chain(window.map(|window| detail(inspection, trail, &window))).collect()
}

/// The class that gives a trail or a strip its colour.
pub(super) fn tone(wrong: bool) -> &'static str {
    if wrong { "wrong" } else { "right" }
}

/// What the picture of a trail shows, beyond its title.
pub(super) fn subtitle(trail: &Trail) -> Option<String> {
    let region = trail.region.as_ref().map(|region| {
        let mark = if region.labelled { "in the corners" } else { "shaded" };
        format!("{mark}: {}", region.caption)
    });
    let walk = trail.unfinished.map(|what| format!("drawn: {what}"));
    walk.into_iter().chain(region).reduce(|walk, region| format!("{walk}; {region}"))
}

/// What the marks mean, for those that are used.
pub(super) fn key(inspection: &Inspection<'_>) -> String {
    let trails = || inspection.trails.iter();
    let broken = trails().flat_map(|trail| &trail.walk).any(|&cell| inspection.board.is_wall(cell));
    let walked = trails().find(|trail| trail.moves() > 0);
    let entries = [
        walked.map(|trail| match trail.first_number {
            0 => "Numbers count moves.",
            _ => "Numbers count cells; the start is 1.",
        }),
        trails().any(|trail| trail.legs().len() > 1).then_some("The second leg's are hollow."),
        (inspection.input.last().layers() > 1).then_some("A thick line ends a layer."),
        broken.then_some("A cross marks a broken wall."),
        inspection.focus.map(|_| "The explanation turns on the framed cell."),
    ];
    entries.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Where the page's script puts the walker: `data-` attributes that map a cell to a point.
fn walker(origin: Position, across: f64, down: f64, radius: usize) -> Markup {
    html! {
        circle.walker r=(radius) data-top=(origin.0) data-left=(origin.1) data-across=(across) data-down=(down) {}
    }
}

fn detail(inspection: &Inspection<'_>, trail: &Trail, window: &Window) -> Drawing {
    let board = &inspection.board;
    let corner =
        |(row, col): Position| ((col - window.cols.start) * CELL, (row - window.rows.start) * CELL);
    let (width, height) = (window.cols.len() * CELL, window.rows.len() * CELL);
    let squares = |wanted: &dyn Fn(Position) -> bool| {
        window.cells().filter(|&cell| wanted(cell)).map(corner).fold(
            String::new(),
            |mut path, (x, y)| {
                let _ = write!(path, "M{x} {y}h{CELL}v{CELL}h-{CELL}z");
                path
            },
        )
    };
    let reached =
        |cell| trail.region.as_ref().is_some_and(|region| region.holds(board.grid.index(cell)));
    let broken = |cell| board.is_wall(cell) && trail.walk.contains(&cell);
    let time = |cell| trail.region.as_ref()?.label(board.grid.index(cell));
    // Numbers take more room on a board with a thousand rows.
    let margin = MARGIN + 6 * usize::from(window.rows.end > 99);
    let shapes = html! {
        g transform={ "translate(" (margin) " 20)" } {
            rect.floor width=(width) height=(height) {}
            path.wall d=(squares(&|cell| board.is_wall(cell) && !broken(cell))) {}
            @if trail.region.is_some() { path.region d=(squares(&reached)) {} }
            @for (x, y) in window.cells().filter(|&cell| broken(cell)).map(corner) {
                rect.rubble x=(x) y=(y) width=(CELL) height=(CELL) {}
                path.cross d={ "M" (x + CELL / 2 - 8) " " (y + CELL / 2 - 8) "l16 16m0-16l-16 16" } {}
            }
            path.lines d=(squares(&|_| true)) {}
            @for row in window.rows.clone().skip(1).filter(|row| row.is_multiple_of(board.grid.layer_size().rows)) {
                rect.wall y=((row - window.rows.start) * CELL - 3) width=(width) height="6" {}
            }
            @for (place, col) in window.cols.clone().enumerate() {
                text.axis x=(place * CELL + CELL / 2) y="-7" { (col + 1) }
            }
            @for (place, row) in window.rows.clone().enumerate() {
                text.axis x={ "-" (margin / 2) } y=(place * CELL + CELL / 2 + 4) { (row + 1) }
            }
            @if let Some((x, y)) = inspection.focus.filter(|&cell| window.contains(cell)).map(corner) {
                // The halo fills the gaps between the dashes, so that the frame shows on a wall too.
                @for class in ["halo", "focus"] {
                    rect class=(class) x=(x + 3) y=(y + 3) width=(CELL - 6) height=(CELL - 6) rx="6" {}
                }
            }
            svg width=(width) height=(height) {
                (walker((window.rows.start, window.cols.start), CELL as f64, CELL as f64, 15))
                (moves(trail, window))
            }
            @for cell in window.cells() {
                @if let Some(marker) = board.marker(cell) {
                    text.marker x=(corner(cell).0 + CELL / 2) y=(corner(cell).1 + CELL / 2 + 7) { (marker) }
                }
                @if let Some(time) = time(cell) {
                    text.axis x=(corner(cell).0 + 5 + time.to_string().len() * 4) y=(corner(cell).1 + 16) { (time) }
                }
            }
        }
    };
    let caption = (!window.is_whole(board.grid.size())).then(|| window.caption());
    Drawing { width: margin + width + 1, height: height + 21, caption, shapes }
}

/// A path through the runs of squares along each row (or column) that `wanted` picks.
fn runs(overview: &Overview, downward: bool, wanted: impl Fn(Position) -> bool) -> String {
    let Size { rows, cols } = overview.size;
    let (lines, length, pen) = if downward { (cols, rows, 'v') } else { (rows, cols, 'h') };
    let mut path = String::new();
    for line in 0..lines {
        let squares: Vec<_> =
            (0..length).map(|at| if downward { (at, line) } else { (line, at) }).collect();
        for run in squares.chunk_by(|&a, &b| wanted(a) == wanted(b)).filter(|run| wanted(run[0])) {
            let _ = write!(path, "M{} {}{pen}{}", run[0].1, run[0].0, run.len());
        }
    }
    path
}

fn overview(inspection: &Inspection<'_>, trail: &Trail, window: Option<&Window>) -> Drawing {
    let overview = Overview::new(&inspection.board, trail, MOST_SQUARES);
    let Size { rows, cols } = overview.size;
    let side = (OVERVIEW / rows.max(cols)).min(CELL / 2);
    let (across, down) =
        (side as f64 / overview.scale.cols as f64, side as f64 / overview.scale.rows as f64);
    let filled =
        |wanted: &dyn Fn(&Block) -> bool| runs(&overview, false, |at| wanted(overview.at(at)));
    let walked = |heading: Direction, next: fn(Position) -> Position| {
        runs(&overview, heading == Direction::Down, |at| {
            let (row, col) = next(at);
            let back = row < rows
                && col < cols
                && overview.at((row, col)).crossed[heading.reversed() as usize];
            back || overview.at(at).crossed[heading as usize]
        })
    };
    let centre = |(row, col): Position| (col * side + side / 2, row * side + side / 2);
    let squares = || (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    // Letters that are many or close together would hide the board or each other if they were enlarged.
    let letters: Vec<_> =
        squares().filter(|&at| overview.at(at).marker.is_some()).map(centre).take(21).collect();
    let is_clear = |(index, one): (usize, &Position)| {
        letters[..index]
            .iter()
            .all(|other| one.0.abs_diff(other.0).max(one.1.abs_diff(other.1)) >= 18)
    };
    let few = letters.len() <= 20 && letters.iter().enumerate().all(is_clear);
    let shapes = html! {
        g transform="translate(10 10)" {
            rect.floor.framed width=(cols * side) height=(rows * side) {}
            g.squares transform={ "scale(" (side) ") translate(0 .5)" } {
                @for density in 1..=3 {
                    path class={ "walls-" (density) } d=(filled(&|block| block.density() == density)) {}
                }
                path.reached d=(filled(&Block::is_reached)) {}
                path.route transform="translate(.5 0)" d={
                    (walked(Direction::Right, |(row, col)| (row, col + 1)))
                    (walked(Direction::Down, |(row, col)| (row + 1, col)))
                } {}
            }
            @if let Some(Window { rows, cols }) = window {
                @let (width, height) = ((cols.len() as f64 * across).max(14.0), (rows.len() as f64 * down).max(14.0));
                rect.inset x=(((cols.start + cols.end) as f64 * across - width).round() / 2.0)
                    y=(((rows.start + rows.end) as f64 * down - height).round() / 2.0)
                    width=(width.round()) height=(height.round()) {}
            }
            @for at in squares() {
                @let (x, y) = centre(at);
                @if let Some(marker) = overview.at(at).marker.filter(|_| few || !overview.is_scaled()) {
                    @if few { circle.badge cx=(x) cy=(y) r="9" {} }
                    text.letter x=(x) y=(y) dy=".36em" font-size=(if few { 12 } else { side }) { (marker) }
                } @else if overview.at(at).broken {
                    path.cross d={ "M" (x) " " (y) "m-5-5l10 10m0-10l-10 10" } {}
                }
            }
            (walker((0, 0), across, down, 6))
        }
    };
    let mut caption = "The whole grid".to_owned();
    if overview.is_scaled() {
        let _ = write!(caption, "; a square is {} cells", overview.scale);
    }
    Drawing { width: cols * side + 20, height: rows * side + 20, caption: Some(caption), shapes }
}
