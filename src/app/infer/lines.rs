//! Every way to read samples as lines: numbers, and grids, lists and texts whose sizes they give.

use std::collections::VecDeque;

use super::cursor::{Cursor, Line, Size, Step, lines_of};
use super::reading::{Case, Counting, Misfit, NO_LETTERS, Part, Reading, Rows, part_name};
use super::samples::Sample;
use crate::input::{Field, Framing};

/// Of one case, beside its tables.
const MOST_NUMBERS: usize = 14;
const MOST_STEPS: usize = 9;
/// Small numbers fit in countless ways, nearly all by chance.
const MOST_LAYOUTS: usize = 20_000;
/// A smaller table without a size is more likely no grid at all.
const LEAST_FIXED_SIDE: usize = 3;

/// The readings that fit, the more usual first, and the nearest miss of one with a grid.
pub(super) fn readings(samples: &[Sample]) -> (Vec<Reading<'_>>, Misfit) {
    let samples: Vec<_> = samples.iter().map(|sample| lines_of(&sample.text)).collect();
    if let Some(sample) = samples.iter().position(Vec::is_empty) {
        return (Vec::new(), Misfit { sample, line: 1, cause: "it is empty".to_owned() });
    }
    // The longest is the least likely to have an empty list, which shows no record.
    let guide = (0..samples.len()).rev().max_by_key(|&at| samples[at].len()).unwrap_or(0);
    let cause = "expected whole numbers that give the size of a grid".to_owned();
    let nearest = (false, Misfit { sample: 0, line: samples[0][0].number, cause });
    let mut search = Search { samples: &samples, guide, framing: None, found: Vec::new(), nearest };
    let lines = &samples[guide][..];
    let last = &lines[lines.len() - 1];
    let closes = last.numbers().is_some_and(|numbers| numbers.iter().all(|&number| number <= 0));
    let ended = closes.then(|| Framing::EndedBy(last.words.join(" ")));
    let framings = [Framing::Counted, Framing::EndOfFile].into_iter().chain(ended).map(Some);
    for framing in [None].into_iter().chain(framings) {
        let skipped = usize::from(framing == Some(Framing::Counted));
        search.framing = framing;
        search.run(Cursor::new(lines).after(skipped));
    }
    (search.found, search.nearest.1)
}

struct Search<'s, 'a> {
    samples: &'s [Vec<Line<'a>>],
    guide: usize,
    framing: Option<Framing>,
    found: Vec<Reading<'a>>,
    /// With whether its layout fits a whole case of the guide.
    nearest: (bool, Misfit),
}

impl<'s, 'a> Search<'s, 'a> {
    /// Tries each layout that fits the start of the guide's first case, the shorter ones first.
    fn run(&mut self, start: Cursor<'s, 'a>) {
        let (mut waiting, mut tried) = (VecDeque::from([(Vec::new(), start, Case::default())]), 0);
        while let Some((steps, cursor, case)) = waiting.pop_front().filter(|_| tried < MOST_LAYOUTS)
        {
            for step in next_steps(&steps, cursor.lines, case.numbers.len()) {
                let (steps, mut cursor) = ([&steps[..], &[step]].concat(), cursor);
                let mut case = Case { numbers: case.numbers.clone(), ..Case::default() };
                if let Err((line, cause)) = cursor.step(step, &mut case) {
                    if matches!(step, Step::Grid { .. }) && grids(&steps) == 1 {
                        self.miss(false, Misfit { sample: self.guide, line, cause });
                    }
                    continue;
                }
                tried += 1;
                match self.read(&steps) {
                    Ok(reading) => self.found.push(reading),
                    Err(miss) if grids(&steps) > 0 => self.miss(true, miss),
                    Err(_) => {}
                }
                waiting.push_back((steps, cursor, case));
            }
        }
    }

    fn miss(&mut self, has_fitted: bool, miss: Misfit) {
        let (best, nearest) = &self.nearest;
        if (has_fitted, miss.sample, miss.line) > (*best, nearest.sample, nearest.line) {
            self.nearest = (has_fitted, miss);
        }
    }

    fn read(&self, steps: &[Step]) -> Result<Reading<'a>, Misfit> {
        let input = |(sample, lines): (usize, &Vec<Line<'a>>)| {
            let cases = Cursor::new(lines).input(self.framing.as_ref(), steps);
            cases.map_err(|(line, cause)| Misfit { sample, line, cause })
        };
        let inputs: Vec<_> =
            self.samples.iter().enumerate().map(input).collect::<Result<_, _>>()?;
        let part = |step: &Step| match *step {
            Step::Numbers(length) => Part::Numbers(length),
            Step::Grid { spaced, .. } => Part::Grid(Rows::Lines { spaced }),
            Step::List { width, .. } => Part::List(width),
            Step::Text { .. } => Part::Text,
        };
        let parts: Vec<_> = steps.iter().map(part).collect();
        let mut fields = vec![None; inputs[0][0].numbers.len()];
        for (index, step) in steps.iter().enumerate() {
            match *step {
                Step::Grid { size: Size::Given { rows, cols, layers }, .. } => {
                    fields[rows] = Some(Field::Rows);
                    fields[cols] = Some(if rows == cols { Field::Side } else { Field::Cols });
                    layers.inspect(|&place| fields[place] = Some(Field::Layers));
                }
                Step::List { length_at: place, .. } | Step::Text { length_at: Some(place) } => {
                    fields[place] = Some(Field::Length(part_name(&parts, index)));
                }
                _ => {}
            }
        }
        let text = |lines: &Vec<Line<'_>>| lines.iter().map(|l| l.words.join(" ") + "\n").collect();
        let (framing, texts) = (self.framing.clone(), self.samples.iter().map(text).collect());
        Ok(Reading {
            parts,
            is_call: false,
            framing,
            fields,
            inputs,
            texts,
            counting: Counting::default(),
        })
    }
}

fn grids(steps: &[Step]) -> usize {
    steps.iter().filter(|step| matches!(step, Step::Grid { .. })).count()
}

/// What may come after some steps that have read so many numbers, the more usual first.
fn next_steps(steps: &[Step], lines: &[Line<'_>], numbers: usize) -> Vec<Step> {
    let Some(line) = lines.first().filter(|_| steps.len() < MOST_STEPS) else { return Vec::new() };
    let is_used = |place: usize| {
        steps.iter().any(|step| match *step {
            Step::Grid { size: Size::Given { rows, cols, layers }, .. } => {
                [Some(rows), Some(cols), layers].contains(&Some(place))
            }
            Step::List { length_at, .. } | Step::Text { length_at: Some(length_at) } => {
                length_at == place
            }
            _ => false,
        })
    };
    let free: Vec<_> = (0..numbers).filter(|&place| !is_used(place)).collect();
    let first_grid = steps.iter().find_map(|step| match step {
        Step::Grid { size, .. } => Some(*size),
        _ => None,
    });
    let mut next = Vec::new();
    for spaced in [false, true] {
        let fixed =
            Size::Fixed { rows: lines.len(), cols: line.cells(spaced).map_or(0, |it| it.len()) };
        let sizes = match (first_grid, fixed) {
            (Some(size), _) => vec![size; usize::from(grids(steps) == 1)],
            (None, Size::Fixed { rows, cols }) if steps.is_empty() => {
                vec![fixed; usize::from(rows.min(cols) >= LEAST_FIXED_SIDE)]
            }
            (None, _) => sizes(&free),
        };
        next.extend(sizes.into_iter().map(|size| Step::Grid { size, spaced }));
    }
    let width = line.words.len();
    next.extend((numbers + width <= MOST_NUMBERS).then_some(Step::Numbers(width)));
    if width <= MOST_NUMBERS {
        // The count is most often the number just before.
        next.extend(free.iter().rev().map(|&length_at| Step::List { length_at, width }));
    }
    if steps.iter().any(|step| !matches!(step, Step::Numbers(_)))
        && (line.numbers().is_none() || line.words == [NO_LETTERS])
    {
        let places = free.iter().rev().copied().map(Some).chain([None]);
        next.extend(places.map(|length_at| Step::Text { length_at }));
    }
    next
}

/// Sides that stand together come first, and rows before columns.
fn sizes(places: &[usize]) -> Vec<Size> {
    let near = |to: usize| places.iter().copied().filter(move |place| place.abs_diff(to) <= 2);
    let mut sides: Vec<_> =
        places.iter().flat_map(|&rows| near(rows).map(move |cols| (rows, cols))).collect();
    sides.sort_by_key(|&(rows, cols)| (rows.abs_diff(cols), rows.min(cols)));
    let with_layers = |(rows, cols): (usize, usize)| {
        let others = near(rows).filter(move |&place| place != rows && place != cols);
        [None].into_iter().chain(others.map(Some)).map(move |layers| Size::Given {
            rows,
            cols,
            layers,
        })
    };
    sides.into_iter().flat_map(with_layers).collect()
}
