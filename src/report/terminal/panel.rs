//! Draws a board in characters, with a leg of a walk, a region or an overview.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::engine::Direction;
use crate::engine::explain::Trail;
use crate::input::{Position, Window};
use crate::report::inspection::Inspection;
use crate::report::text::Style;
use crate::report::view::{Block, Overview, step_numbers};

/// Lines of text, without their newlines.
pub(super) type TextLines = Vec<String>;

pub(super) const REACHED: char = 'o';
pub(super) const BREAKABLE: char = 'x';
pub(super) const BROKEN: char = 'X';
/// Stands before the number of a move, where cells hold numbers too.
pub(super) const STEP: char = '@';
/// From no wall to nearly all wall.
const DENSITIES: [char; 4] = ['.', ',', ':', '#'];

/// Draws one trail.
#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    pub inspection: &'a Inspection<'a>,
    pub trail: &'a Trail,
    pub style: &'a Style,
}

/// What a detailed panel shows of its trail.
#[derive(Clone)]
pub(super) enum TrailPart {
    Leg(Range<usize>),
    /// The region, or the bare board if there is none.
    Region,
}

pub(super) fn arrow(heading: Direction, style: &Style) -> char {
    let arrows = if style.ascii { ['v', '>', '^', '<'] } else { ['↓', '→', '↑', '←'] };
    arrows[heading as usize]
}

/// A move in a caption: an arrow for a step, with its length for a slide, and else where it goes.
pub(super) fn symbol(trail: &Trail, step: usize, style: &Style) -> String {
    let (down, right) = trail.offset(step);
    match (trail.direction(step), down.abs() + right.abs()) {
        (Some(way), 1) => arrow(way, style).to_string(),
        (Some(way), length) => format!("{}{length}", arrow(way, style)),
        (None, 0) => "stay".to_owned(),
        (None, _) => format!("({down:+},{right:+})"),
    }
}

/// For a pair of cells that is walked both ways: one above the other, and side by side.
pub(super) fn both_ways(style: &Style) -> [char; 2] {
    if style.ascii { ['|', '='] } else { ['⇅', '⇄'] }
}

impl Pen<'_> {
    pub fn ink(&self, text: &str) -> String {
        if self.trail.wrong { self.style.bad(text) } else { self.style.good(text) }
    }

    /// The steps of a part that stand on each cell of the window.
    pub fn steps(&self, part: &TrailPart, window: &Window) -> HashMap<Position, Vec<usize>> {
        let mut steps: HashMap<_, Vec<_>> = HashMap::new();
        if let TrailPart::Leg(leg) = part {
            for step in leg.clone().filter(|&step| window.contains(self.trail.walk[step])) {
                steps.entry(self.trail.walk[step]).or_default().push(step);
            }
        }
        steps
    }

    /// A cell's text, and whether it is part of what the panel shows.
    fn token(
        &self,
        part: &TrailPart,
        cell: Position,
        steps: Option<&Vec<usize>>,
    ) -> (String, bool) {
        let board = &self.inspection.board;
        let (plain, marker) = (char::from(board.grid.at(cell.0, cell.1)), board.marker(cell));
        if let Some(steps) = steps {
            let letter = marker.or(board.is_wall(cell).then_some(BROKEN));
            let numbers = step_numbers(self.trail, steps);
            let sign = board.has_numbers.then_some(STEP);
            return (letter.into_iter().chain(sign).chain(numbers.chars()).collect(), true);
        }
        let region = self.trail.region.as_ref().filter(|_| matches!(part, TrailPart::Region));
        let reached = region.is_some_and(|region| region.holds(board.grid.index(cell)));
        if let Some(time) = region.and_then(|region| region.label(board.grid.index(cell))) {
            return (marker.into_iter().chain(time.to_string().chars()).collect(), false);
        }
        let shade = if board.is_wall(cell) { BREAKABLE } else { REACHED };
        (if reached { marker.unwrap_or(shade) } else { plain }.into(), reached)
    }

    /// The columns that the widest cell of a part takes.
    pub fn cell_width(&self, part: &TrailPart, window: &Window) -> usize {
        let steps = self.steps(part, window);
        let tokens = window.cells().map(|cell| self.token(part, cell, steps.get(&cell)).0.len());
        tokens.chain([digits(window.cols.end)]).max().unwrap_or(1)
    }

    /// Cells with their step numbers, and between them the moves. `roomy` leaves lines for those.
    pub fn detail(
        &self,
        part: &TrailPart,
        window: &Window,
        width: usize,
        roomy: bool,
    ) -> TextLines {
        let (style, board, steps) = (self.style, &self.inspection.board, self.steps(part, window));
        let moves = if let TrailPart::Leg(leg) = part { leg.start..leg.end - 1 } else { 0..0 };
        let is_last = matches!(part, TrailPart::Leg(leg) if leg.end == self.trail.walk.len());
        let exit = self.trail.walk.last().copied().zip(self.trail.exit).filter(|_| is_last);
        let walked: HashSet<_> = moves
            .flat_map(|step| self.trail.lane(step))
            .chain(exit)
            .filter(|&(cell, _)| window.contains(cell))
            .collect();
        let leaves = |cell: Position, heading| walked.contains(&(cell, heading));
        let between = |cell: Position, next: Position, heading: Direction| {
            let glyph = match (leaves(cell, heading), leaves(next, heading.reversed())) {
                (true, true) => both_ways(style)[heading as usize],
                (true, false) => arrow(heading, style),
                (false, true) => arrow(heading.reversed(), style),
                (false, false) => return " ".to_owned(),
            };
            self.ink(&glyph.to_string())
        };
        let margin = digits(window.rows.end);
        let slot = |text: &str, columns: usize, [open, close]: [char; 2]| {
            let (before, after) = ((width - columns) / 2, (width - columns).div_ceil(2));
            format!("{:before$}{open}{text}{close}{:after$}", "", "")
        };
        let line = |label: String, slots: Vec<String>| {
            format!("{} {}", style.dim(&format!("{label:>margin$}")), slots.concat())
        };
        let heading =
            |col: usize| slot(&style.dim(&(col + 1).to_string()), digits(col + 1), [' '; 2]) + " ";
        let mut lines = vec![line(String::new(), window.cols.clone().map(heading).collect())];
        let across = |row: usize, way: Direction| {
            let arrow = |col| {
                slot(
                    &between((row, col), (row.wrapping_add_signed(way.offset().0), col), way),
                    1,
                    [' '; 2],
                ) + " "
            };
            line(String::new(), window.cols.clone().map(arrow).collect())
        };
        let exits = |row: usize, way| {
            exit.is_some_and(|exit| (exit.0.0, exit.1) == (row, way) && walked.contains(&exit))
        };
        lines.extend(
            exits(window.rows.start, Direction::Up)
                .then(|| across(window.rows.start, Direction::Up)),
        );
        for row in window.rows.clone() {
            let draw = |col: usize| {
                let cell = (row, col);
                let (text, lit) = self.token(part, cell, steps.get(&cell));
                let painted = match (lit, board.marker(cell)) {
                    (true, _) => self.ink(&text),
                    (false, Some(_)) => style.bold(&text),
                    (false, None) if board.is_wall(cell) => text.clone(),
                    (false, None) => style.dim(&text),
                };
                let brackets =
                    if self.inspection.focus == Some(cell) { ['[', ']'] } else { [' '; 2] };
                slot(&painted, text.len(), brackets)
                    + &between(cell, (row, col + 1), Direction::Right)
            };
            let mut cells: Vec<_> = window.cols.clone().map(draw).collect();
            if exits(row, Direction::Left) {
                // The first column has a space to spare, unless the focus has taken it.
                cells[0] = self.ink(&arrow(Direction::Left, style).to_string())
                    + cells[0].strip_prefix(' ').unwrap_or(&cells[0]);
            }
            lines.push(line((row + 1).to_string(), cells));
            if row + 1 < window.rows.end && (row + 1).is_multiple_of(board.grid.layer_size().rows) {
                let rule = "-".repeat(window.cols.len() * (width + 3) - 1);
                lines.push(line(String::new(), vec![style.dim(&rule)]));
            } else if (roomy && row + 1 < window.rows.end) || exits(row, Direction::Down) {
                lines.push(across(row, Direction::Down));
            }
        }
        lines
    }

    /// A character for each square, with a space after it if `spaced`.
    pub fn overview(&self, overview: &Overview, spaced: bool) -> TextLines {
        let margin = digits(self.inspection.input.last().rows());
        let focus = self.inspection.focus.map(|cell| overview.square(cell));
        let draw = |row: usize| {
            let squares = (0..overview.size.cols).map(|col| (row, col));
            let squares = squares
                .map(|at| self.square(overview.at(at), overview.is_scaled(), focus == Some(at)));
            let label = self.style.dim(&format!("{:>margin$}", row * overview.scale.rows + 1));
            format!("{label} {}", squares.collect::<Vec<_>>().join(if spaced { " " } else { "" }))
        };
        (0..overview.size.rows).map(draw).collect()
    }

    fn square(&self, block: &Block, scaled: bool, focus: bool) -> String {
        let board = &self.inspection.board;
        let lit = match (block.marker, block.heading) {
            (Some(marker), _) => return self.style.bold(&marker.to_string()),
            _ if block.broken => BROKEN,
            _ if focus => return self.style.bold("@"),
            (_, Some(heading)) if block.visits == 1 && !scaled => arrow(heading, self.style),
            _ if block.visits > 0 => '*',
            _ if block.is_reached() && (scaled || block.density() == 0) => REACHED,
            _ if scaled => return self.style.dim(&DENSITIES[block.density()].to_string()),
            _ if block.density() == 0 => {
                return self.style.dim(&char::from(board.floor).to_string());
            }
            _ => return char::from(board.wall).to_string(),
        };
        self.ink(&lit.to_string())
    }
}

pub(super) fn digits(value: usize) -> usize {
    value.to_string().len()
}
