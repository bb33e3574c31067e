//! Recipes, which store a grid as a family, a size and a seed, and the recipes for a format's extremes.

use super::{Family, random_for};
use crate::input::{Format, Input, Size};

/// All that it takes to make one grid again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub family: Family,
    pub size: Size,
    pub seed: u64,
}

impl Recipe {
    pub fn make(self, format: &Format) -> Input {
        self.family.generate(format, self.size, &mut random_for(self.seed, 0))
    }
}

/// The grids at a format's limits, each with a name that says what it is for.
pub(crate) fn extremes(format: &Format, seed: u64) -> Vec<(&'static str, Recipe)> {
    let (Size { rows, cols }, longest) = (format.largest(), format.longest_sides());
    let wanted = [
        ("one-row", Family::Open, (1, longest.cols)),
        ("one-column", Family::Open, (longest.rows, 1)),
        ("long-rows", Family::Strip, (3, longest.cols)),
        ("long-columns", Family::Strip, (longest.rows, 3)),
        ("widest-frontier", Family::Widest, (rows, cols)),
        ("longest-answer", Family::Longest, (rows, cols)),
        ("largest-sealed", Family::Sealed, (rows, cols)),
        ("largest-pillars", Family::Pillars, (rows, cols)),
        ("largest-open", Family::Open, (rows, cols)),
        ("largest-random", Family::Largest, (rows, cols)),
        ("largest-serpentine", Family::Serpentine, (rows, cols)),
        ("largest-sprinkled", Family::Sprinkled, (rows, cols)),
        ("largest-assorted", Family::Assorted, (rows, cols)),
        ("largest-crowded", Family::Crowded, (rows, cols)),
        ("largest-gates", Family::Gates, (rows, cols)),
        ("largest-slopes", Family::Slopes, (rows, cols)),
        ("deepest-rise", Family::Rising, (rows, cols)),
        ("deepest-fall", Family::Falling, (rows, cols)),
        ("largest-solid", Family::Solid, (rows, cols)),
        ("most-ties", Family::Necklace, (rows, cols)),
        ("most-cases", Family::Cases, (10, 10)),
    ];
    let recipe = |(name, family, (rows, cols))| {
        (name, Recipe { family, size: format.fit(Size::new(rows, cols)), seed })
    };
    wanted.into_iter().filter(|(_, family, _)| family.suits(format)).map(recipe).collect()
}
