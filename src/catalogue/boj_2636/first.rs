//! Plays the hours one by one, and floods the air afresh in each.

use crate::input::{Grid, Position};
use crate::puzzle::{Frames, Mark, Output};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    HolesAreAir,
    CountedAfterMelting,
    MeltsInPlace,
    NeedsTwoSides,
    LeastMelted,
}

pub(super) fn solve(case: &Grid, flaw: Option<Flaw>, frames: &mut Frames) -> Output {
    let sides_needed = if flaw == Some(Flaw::NeedsTwoSides) { 2 } else { 1 };
    let mut cheese: Vec<_> = case.positions(b'1').collect();
    let (mut hours, mut last_count, mut least_melted) = (0, 0, i64::MAX);
    while !cheese.is_empty() {
        if hours > 0 || flaw != Some(Flaw::CountedAfterMelting) {
            last_count = cheese.len() as i64;
        }
        hours += 1;
        let mut is_empty = vec![vec![true; case.cols()]; case.rows()];
        for &(row, col) in &cheese {
            is_empty[row][col] = false;
        }
        let mut is_air =
            if flaw == Some(Flaw::HolesAreAir) { is_empty.clone() } else { flood(&is_empty) };
        let mut melts = vec![vec![false; case.cols()]; case.rows()];
        cheese.retain(|&(row, col)| {
            let on_air = sides((row, col)).into_iter().filter(|&(r, c)| is_air[r][c]).count();
            melts[row][col] = on_air >= sides_needed;
            is_air[row][col] = melts[row][col] && flaw == Some(Flaw::MeltsInPlace);
            !melts[row][col]
        });
        least_melted = least_melted.min(last_count - cheese.len() as i64);
        frames.add(format_args!("after hour {hours}: {} left", cheese.len()), |row, col| {
            match (melts[row][col], is_empty[row][col]) {
                (true, _) => Mark::lit(0),
                (_, true) => Mark::faint(0),
                _ => Mark::plain(1),
            }
        });
    }
    let count = if flaw == Some(Flaw::LeastMelted) { least_melted } else { last_count };
    Output::Lines(vec![vec![hours], vec![count]])
}

/// Those off the board have a row or column that is too large.
fn sides((row, col): Position) -> [Position; 4] {
    [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))]
}

/// The empty cells that are joined to the border.
fn flood(is_empty: &[Vec<bool>]) -> Vec<Vec<bool>> {
    let (rows, cols) = (is_empty.len(), is_empty[0].len());
    let (mut is_air, mut waiting) = (vec![vec![false; cols]; rows], vec![(0, 0)]);
    is_air[0][0] = true;
    while let Some(cell) = waiting.pop() {
        for (row, col) in sides(cell) {
            if row < rows && col < cols && is_empty[row][col] && !is_air[row][col] {
                is_air[row][col] = true;
                waiting.push((row, col));
            }
        }
    }
    is_air
}
