//! The inputs that are likeliest to refute an edit that only seems to work.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::edits::Edit;
use crate::app::reference::Judge;
use crate::corpus::images;
use crate::generate::{Family, Random, mutant, pick, random_for};
use crate::input::{Format, Input, Size};

/// Larger inputs are too slow to try for every edit.
pub(super) const SMALL_CELLS: usize = 400;

/// Inputs like those that the program failed. An edit that only hides the fault fails close by.
pub(super) fn near(judge: &Judge, failed: &[Input], seed: u64, count: usize) -> Vec<Input> {
    let (puzzle, format, mut random) =
        (judge.puzzle(), judge.puzzle().format(), random_for(seed, 2));
    let small = failed.iter().filter(|it| it.cells() <= SMALL_CELLS);
    if format.is_verbatim {
        return near_texts(judge, small.cloned().collect(), count, &mut random);
    }
    let mut inputs: Vec<_> =
        small.flat_map(|it| [vec![it.clone()], images(puzzle, it)].concat()).collect();
    let parents = inputs.len();
    for turn in (0..count).filter(|_| parents > 0) {
        // Every other one is the child of a mutant.
        let parent = if turn % 2 == 0 { turn / 2 % parents } else { parents + turn / 2 };
        inputs.push(mutant(format, &inputs[parent], &mut random));
    }
    let mut distinct = std::collections::HashSet::new();
    inputs.retain(|it| format.allows_input(it) && distinct.insert(it.clone()));
    inputs
}

/// Only a validator can say that a changed text is still an input, so without one there are none.
fn near_texts(
    judge: &Judge,
    mut inputs: Vec<Input>,
    count: usize,
    random: &mut Random,
) -> Vec<Input> {
    for _ in 0..4 * count {
        let parent = inputs.choose(random).and_then(|it| it.last().verbatim());
        let Some(text) = parent.filter(|_| inputs.len() < count) else { break };
        let child = Input::of_text(&with_a_word_changed(text.text(), random));
        match judge.soon_accepts(&child) {
            None => return Vec::new(),
            Some(is_valid) => {
                inputs.extend((is_valid && !inputs.contains(&child)).then_some(child));
            }
        }
    }
    inputs
}

/// A number moves by a step, or a word or one of its letters becomes another of the text's.
pub(super) fn with_a_word_changed(text: &str, random: &mut Random) -> String {
    let words: Vec<_> = text.split_ascii_whitespace().collect();
    let Some((&word, &other)) = words.choose(random).zip(words.choose(random)) else {
        return text.to_owned();
    };
    let changed = match word.parse::<i64>() {
        _ if random.random_ratio(1, 4) => other.to_owned(),
        Ok(number) if random.random_ratio(3, 4) => {
            number.saturating_add(pick(random, &[-2, -1, -1, 1, 1, 2])).to_string()
        }
        _ => {
            let (mut letters, others): (Vec<_>, Vec<_>) =
                (word.chars().collect(), [word, other].concat().chars().collect());
            let place = random.random_range(0..letters.len());
            letters[place] = pick(random, &others);
            letters.into_iter().collect()
        }
    };
    let start = word.as_ptr().addr() - text.as_ptr().addr();
    [&text[..start], &changed, &text[start + word.len()..]].concat()
}

/// Inputs whose sides or cells are about as many as a number that the edit takes out or puts in.
pub(super) fn aimed(format: &Format, code: &str, edit: &Edit, seed: u64) -> Vec<Input> {
    const FAMILIES: [Family; 3] = [Family::Solvable, Family::Serpentine, Family::Open];
    let texts = edit.splices.iter().flat_map(|it| [&code[it.range.clone()], &it.text]);
    let numbers = texts.filter_map(|it| it.trim().parse::<usize>().ok()).filter(|&it| it > 4);
    let (longest, mut sizes) = (format.longest_sides(), Vec::new());
    for number in numbers.filter(|&it| it <= format.largest().cells() && !format.is_verbatim) {
        for length in [number, number + 1] {
            let side = (2 * length).isqrt() + 1;
            sizes.extend([Size::new(side, side), Size::new(length, 3), Size::new(3, length)]);
        }
    }
    let within =
        |it: Size| format.fit(Size::new(it.rows.min(longest.rows), it.cols.min(longest.cols)));
    let mut sizes: Vec<_> = sizes.into_iter().map(within).collect();
    sizes.sort_by_key(|it| (it.cells(), it.rows));
    sizes.dedup();
    let (mut random, suiting) = (random_for(seed, 3), Family::suiting(format));
    let pairs = sizes.into_iter().flat_map(|size| FAMILIES.map(|family| (family, size)));
    let pairs = pairs.filter(|(family, _)| suiting.contains(family));
    pairs.map(|(family, size)| family.generate(format, size, &mut random)).collect()
}

/// Those that fill arrays and queues furthest.
pub(super) fn largest(format: &Format, seed: u64) -> impl Iterator<Item = Input> {
    let (mut random, suiting) = (random_for(seed, 4), Family::suiting(format));
    let families = [Family::Largest, Family::Open, Family::Longest].into_iter();
    let families = families.filter(move |it| !format.is_verbatim && suiting.contains(it));
    families.map(move |family| family.generate(format, format.largest(), &mut random))
}
