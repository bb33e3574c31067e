//! Finds where a slow program spends its time, by counting in a copy of it on ever larger corners of
//! the grid. Counts are the same on every machine, and need only runs of milliseconds.

use super::program::Submission;
use super::slowness;
use super::trial::Trial;
use crate::app::program::{Node, Options, Program, Source, Syntax, counts_in};
use crate::campaign::remarks::{Count, Growth, Hint};
use crate::input::Size;

/// With this many runs of one body, its growth is plain.
const ENOUGH: u64 = 150_000;
/// No runtime does this many in a second.
const HOPELESS_IN_A_SECOND: f64 = 1e9;
/// A body that would run less often than this on the whole grid is not why that takes seconds.
const FEWEST_IN_FULL: f64 = 5e5;

impl Submission<'_> {
    /// What there is to say of a run that was out of time.
    pub(super) fn why_slow(&self, failure: &Trial) -> Vec<Hint> {
        let (format, program) = (self.judge.puzzle().format(), self.program());
        if let Some(endless) = slowness::endless_loop(format, failure) {
            return vec![endless];
        }
        let count = self.count(failure);
        let mut hints: Vec<_> = count.cloned().map(Hint::Counted).into_iter().collect();
        if let Some(count) = count.filter(|count| count.growth != Growth::Linear) {
            let line = self.busiest_loop(count).and_then(|body| late_mark(program.syntax(), body));
            hints.extend(line.and_then(|line| program.line(line)).map(Hint::MarksLate));
            return hints;
        }
        // A step of a loop may itself take longer on a larger grid, which only the clock shows.
        let timed =
            (!format.is_verbatim).then(|| slowness::growth(format, program, failure)).flatten();
        let is_steep = matches!(timed, Some(Hint::Growth { power: Some(1.5..), .. }));
        // Without a fit, a linear count would pass for a constant factor, whatever each step costs.
        hints.retain(|_| matches!(timed, Some(Hint::Growth { power: Some(_), .. })));
        hints.extend(timed.filter(|_| is_steep || count.is_none()));
        if is_steep {
            let line =
                count.and_then(|count| array_shift(program.syntax(), self.busiest_loop(count)?));
            hints.extend(line.and_then(|line| program.line(line)).map(Hint::ShiftsArray));
        } else {
            hints.extend(self.faster_runtime_hint(failure));
        }
        hints
    }

    /// Whether a faster runtime need not be tried.
    pub(super) fn is_hopeless(&self, failure: &Trial) -> bool {
        let most = HOPELESS_IN_A_SECOND * self.program().limits().time.as_secs_f64();
        !slowness::is_endless_loop(self.judge.puzzle().format(), failure)
            && self.count(failure).is_some_and(|count| count.in_full > most)
    }

    fn busiest_loop(&self, count: &Count) -> Option<Node<'_>> {
        let (_, bodies) = self.program().with_counts()?;
        bodies.into_iter().find(|&body| count.is_loop && head_line(body) == count.line)
    }

    fn count(&self, failure: &Trial) -> Option<&Count> {
        self.lateness.count.get_or_init(|| self.count_anew(failure)).as_ref()
    }

    fn count_anew(&self, failure: &Trial) -> Option<Count> {
        let (format, whole) = (self.judge.puzzle().format(), failure.input.last());
        let (code, bodies) = self.program().with_counts().filter(|_| !format.is_verbatim)?;
        let source = Source::Variant { of: self.source.path()?.to_owned(), code };
        let options = Options {
            fresh: true,
            dialect: Some(self.program().dialect()),
            ..self.options.clone()
        };
        let copy = Program::build(&source, &options).ok()?;
        let longest = whole.layer_size().rows.max(whole.cols());
        let growing = std::iter::successors(Some(3), |side| Some(side + side * 2 / 5));
        let mut runs: Vec<(Size, Vec<u64>)> = Vec::new();
        for side in growing.take_while(|&side| side < longest) {
            let corner = slowness::corner(format, whole, Size::new(side, side));
            let Some(input) =
                corner.filter(|it| runs.last().is_none_or(|last| last.0 != it.size()))
            else {
                continue;
            };
            let text = format.write_input(format.padded(&input).as_ref().unwrap_or(&input));
            let run = copy.run_fresh_within(&text, copy.limits().time / 8).ok()?;
            let Some(counts) = counts_in(&run.stderr_tail).filter(|it| it.len() == bodies.len())
            else {
                break;
            };
            let is_enough = counts.iter().any(|&count| count >= ENOUGH) && runs.len() >= 2;
            runs.push((input.size(), counts));
            if is_enough {
                break;
            }
        }
        let (size, last) = runs.last()?;
        // The loop over directions runs a few times as often as the search round it, which is the one to name.
        let most = *last.iter().max()?;
        let busiest = (0..last.len())
            .filter(|&site| last[site] * 9 >= most)
            .min_by_key(|&site| last[site])?;
        let series: Vec<_> = runs
            .iter()
            .map(|(size, counts)| (size.cells() as f64, counts[busiest] as f64))
            .collect();
        let (growth, power) = growth(&series)?;
        let in_full = most as f64 * (whole.cells().len() as f64 / size.cells() as f64).powf(power);
        let is_loop = bodies[busiest].parent()?.kind().ends_with("_statement")
            || bodies[busiest].parent()?.kind().ends_with("_loop");
        let count = Count {
            line: head_line(bodies[busiest]),
            is_loop,
            times: last[busiest],
            size: *size,
            growth,
            in_full,
        };
        (in_full >= FEWEST_IN_FULL).then_some(count)
    }
}

fn head_line(body: Node<'_>) -> usize {
    body.parent().unwrap_or(body).start_position().row + 1
}

/// From the last three of some (cells, count), with the last power. `None` unless both steps agree.
fn growth(series: &[(f64, f64)]) -> Option<(Growth, f64)> {
    let [.., first, second, third] = *series else { return None };
    let power = |from: (f64, f64), to: (f64, f64)| (to.1 / from.1).log(to.0 / from.0);
    let (earlier, last) = (power(first, second), power(second, third));
    let growth = match (earlier, last) {
        _ if !(earlier + last).is_finite() => return None,
        (2.0.., 3.5..) if last > earlier + 0.3 => Growth::Exponential,
        (1.35.., 1.35..) if (last - earlier).abs() < 0.5 => Growth::Power(last),
        (0.7..1.25, 0.7..1.25) => Growth::Linear,
        _ => return None,
    };
    Some((growth, last))
}

fn statements(body: Node<'_>) -> Vec<Node<'_>> {
    body.named_children(&mut body.walk()).filter(|it| !it.kind().contains("comment")).collect()
}

/// The line at which a loop marks what it has just taken from a queue, where nothing else marks it
/// and nothing skips one that is marked already.
fn late_mark(syntax: &Syntax, body: Node<'_>) -> Option<usize> {
    let all = statements(body);
    let says = |node: &Node<'_>, words: &[&str]| {
        words.iter().any(|word| syntax.text(*node).contains(word))
    };
    let taken = all.iter().position(|it| says(it, &["pop", "poll", "shift", "front", "remove"]))?;
    let marked = |node: &Node<'_>| {
        let (place, value) =
            syntax.text(*node).split_once('=').filter(|_| node.kind() == "expression_statement")?;
        let is_flag = ["True", "true", "1"].contains(&value.trim().trim_end_matches(';'));
        place.trim_end().strip_suffix(']').filter(|_| is_flag)?.split('[').next()
    };
    let (place, name) =
        all.iter().enumerate().skip(taken).find_map(|(place, it)| Some((place, marked(it)?)))?;
    let is_skipped = all[..place].iter().any(|it| says(it, &[name]));
    let mut later = all[place + 1..].to_vec();
    let is_tested = later.iter().any(|it| says(it, &[name]));
    while let Some(node) = later.pop() {
        (marked(&node) != Some(name)).then_some(())?;
        later.extend(statements(node));
    }
    (!is_skipped && is_tested).then(|| all[place].start_position().row + 1)
}

/// The line at which a loop takes the first item out of an array.
fn array_shift(syntax: &Syntax, body: Node<'_>) -> Option<usize> {
    let shifts = |node: &Node<'_>| {
        let text = syntax.text(*node).replace(' ', "");
        let erases = text.contains(".erase(") && text.contains(".begin())");
        !text.contains('\n')
            && (erases
                || [".pop(0)", ".shift()", ".remove(0)"].iter().any(|call| text.contains(call)))
    };
    Some(statements(body).into_iter().find(shifts)?.start_position().row + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growth_is_named_only_where_both_steps_show_it() {
        let of = |count: fn(f64) -> f64| {
            growth(&[25.0, 49.0, 81.0].map(|cells| (cells, count(cells)))).map(|it| it.0)
        };
        assert_eq!(of(|cells| 4.0 * cells - 10.0), Some(Growth::Linear));
        assert!(matches!(of(|cells| cells * cells), Some(Growth::Power(1.99..2.01))));
        assert!(matches!(of(|cells| cells.powi(4)), Some(Growth::Power(3.99..4.01))));
        assert_eq!(of(|cells| 4_f64.powf(cells.sqrt())), Some(Growth::Exponential));
        assert_eq!(of(|cells| if cells < 80.0 { cells } else { 1e6 }), None);
        assert_eq!(of(|_| 0.0), None);
    }
}
