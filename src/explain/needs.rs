//! What a grid demands of a program: facts for when no known mistake fits.

use super::story::BuiltIn;
use super::words::{count, number};
use crate::grid::{Format, Grid};
use crate::puzzle::delivery::rules::Delivery;
use crate::puzzle::fragility::{Trait, Turn};
use crate::puzzle::moves::{Heading, Kind, Rules};
use crate::puzzle::search::Search;
use crate::puzzle::wallbreak::rules::Wallbreak;
use crate::puzzle::{IMPOSSIBLE, Outcome, Puzzle, contain};

const MOST_NEEDS: usize = 4;
/// Fragility takes many searches, and on a larger grid it is the size that tells.
const MOST_CELLS_FOR_FRAGILITY: usize = 2_500;
/// Anything narrower fits whatever queue people write.
const WIDE_FRONTIER: usize = 1_000;
/// The greatest values of 16-bit and 8-bit integers.
const INTEGER_LIMITS: [i64; 4] = [65_535, 32_767, 255, 127];

/// True statements, the most telling first. A failing grid that stays extreme when it is shrunk
/// fails for being extreme, so those come before the moves that it needs.
pub(crate) fn needs(puzzle: &Puzzle, grid: &Grid) -> Vec<String> {
    let answer = puzzle.solvers().first().map(|reference| reference.run(grid));
    let mut needs = Vec::new();
    if let Some(Outcome::Answer(answer)) = answer {
        let exceeded = INTEGER_LIMITS.into_iter().find(|&limit| answer > limit);
        needs.extend(exceeded.map(|limit| format!("an answer over {}", number(limit))));
    }
    let built_in = BuiltIn::of(puzzle);
    let widest = built_in.map_or(0, |puzzle| match puzzle {
        BuiltIn::Delivery => frontier(&Delivery::new(grid)),
        BuiltIn::Wallbreak => frontier(&Wallbreak(grid)),
    });
    if widest >= WIDE_FRONTIER {
        needs.push(format!("a frontier of {}", count(widest, "state")));
    }
    needs.extend(upper_limits(puzzle.format(), grid));
    if let Some(built_in) = built_in.filter(|_| grid.cells().len() <= MOST_CELLS_FOR_FRAGILITY) {
        let traits = contain(|| puzzle.fragility(grid)).unwrap_or_default();
        let mut ranked: Vec<_> = traits.into_iter().filter_map(|t| describe(built_in, t)).collect();
        ranked.sort();
        ranked.dedup();
        needs.extend(ranked.into_iter().map(|(_, text)| text));
    }
    let said = needs.iter().any(|need| need.starts_with(NO_WALK));
    if answer == Some(Outcome::Answer(IMPOSSIBLE)) && !said {
        needs.push(NO_WALK.to_owned());
    }
    // Other small sizes and low parameters are only what shrinking leaves.
    needs.extend((grid.cells().len() == 1).then(|| "a single cell".to_owned()));
    needs.truncate(MOST_NEEDS);
    needs
}

const NO_WALK: &str = "an answer of -1";

/// The most states at one distance that a search meets before the goal.
fn frontier<R: Rules>(rules: &R) -> usize {
    Search::from_root(rules.start(), |search| {
        search.seek_truly(rules, 0, Heading::ALL);
        search.nodes.chunk_by(|a, b| a.moves == b.moves).map(<[_]>::len).max().unwrap_or(0)
    })
}

fn upper_limits(format: &Format, grid: &Grid) -> Vec<String> {
    let sides = [(grid.rows(), &format.rows, "row"), (grid.cols(), &format.cols, "column")];
    let sides =
        sides.into_iter().filter(|(side, range, _)| side == range.end() && side > range.start());
    let sides: Vec<_> = sides.map(|(side, _, noun)| count(side, noun)).collect();
    let sides = (!sides.is_empty()).then(|| sides.join(" and "));
    let parameters = format.parameters.iter().zip(grid.parameters());
    let parameters = parameters
        .filter(|(parameter, value)| {
            *value == parameter.range.end() && *value > parameter.range.start()
        })
        .map(|(parameter, value)| format!("{} = {value}", parameter.name));
    sides.into_iter().chain(parameters).map(|what| format!("{what}, the most allowed")).collect()
}

/// A rank, lowest for the rarest need, and the words; `None` for what nearly every grid needs.
fn describe(puzzle: BuiltIn, need: Trait) -> Option<(u8, String)> {
    let (rank, text) = match (puzzle, need) {
        (BuiltIn::Delivery, _) => describe_delivery(need)?,
        (_, Trait::Turn { on: Kind::Wall, turn: Turn::Side }) => {
            (0, "a turn inside the broken wall".into())
        }
        (_, Trait::MergedProgress { .. }) => {
            (1, "keeping apart walks that reach a cell with and without a broken wall".into())
        }
        (_, Trait::Direction(heading @ (Heading::Up | Heading::Left))) => {
            (2, format!("a move {heading}, away from the exit"))
        }
        (_, Trait::ForgottenProgress { on: Kind::Wall | Kind::Floor }) => {
            (3, "refusing to break a second wall".into())
        }
        (_, Trait::Turn { on: Kind::Wall, .. } | Trait::Crossing { to: Kind::Wall, .. }) => {
            (4, "breaking a wall".into())
        }
        _ => return None,
    };
    Some((rank, text))
}

fn describe_delivery(need: Trait) -> Option<(u8, String)> {
    let (rank, text) = match need {
        Trait::Revisit { to: Kind::Target, progress: 0 } => {
            (0, "reaching the first C later than it could be reached")
        }
        Trait::Revisit { to: Kind::Target, .. } => (1, "re-entering a delivered C"),
        Trait::Turn { on: Kind::Target, turn: Turn::Back } => (2, "a U-turn on a C"),
        Trait::Turn { on: Kind::Start, turn: Turn::Side | Turn::Back }
        | Trait::Crossing { to: Kind::Start, .. } => (3, "passing through S again"),
        Trait::Turn { on: Kind::Floor, turn: Turn::Back } => (4, "a U-turn on a floor cell"),
        Trait::Stuck { progress: 0b11 } => {
            return Some((4, format!("{NO_WALK}, though either C can be reached")));
        }
        Trait::Stuck { progress: 1 | 2 } => {
            return Some((4, format!("{NO_WALK}, though one C can be reached")));
        }
        Trait::MergedOn(Kind::Target) => (5, "keeping apart the headings that arrive on a C"),
        Trait::ForgottenHeading { on: Kind::Target, .. } => (6, "remembering the heading on a C"),
        Trait::Revisit { to: Kind::Floor, .. } => {
            (7, "entering a cell later than it could be reached")
        }
        Trait::MergedProgress { .. } => (8, "keeping apart walks that have delivered different C"),
        Trait::Headings { before: None, after, .. } => {
            return Some((9, format!("a first move {after}")));
        }
        _ => return None,
    };
    Some((rank, text.to_owned()))
}
