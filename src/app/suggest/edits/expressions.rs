//! Edits of the parts of an expression.

use std::collections::{BTreeMap, BTreeSet};

use super::finder::{Finder, Kind};
use super::tokens::are_akin;
use crate::app::program::Node;
use crate::app::suggest::source::kinds::{
    ARGUMENTS, ASSIGNMENTS, CALLS, DECLARATORS, LISTS, MEMBERS, PATTERNS, SUBSCRIPTS, fills, is,
    is_in, is_index, line, parts, subscript,
};
use crate::app::suggest::source::splice::Splice;
use crate::app::suggest::source::variables::{Variable, is_unpacked, is_use};

/// Neighbours in the wrong order.
pub(super) fn swaps(finder: &mut Finder) {
    let code = finder.code;
    for &node in &code.nodes {
        if [ARGUMENTS, LISTS, PATTERNS].iter().any(|it| is(node, it)) {
            let items = parts(node);
            let is_plain = |it: &[Node]| it.iter().all(|&it| !is(it, "keyword_argument"));
            for pair in items.windows(2).filter(|it| is_plain(it)) {
                finder.swap(if code.number(pair[0]).is_some() { 5 } else { 3 }, pair[0], pair[1]);
            }
            if let (&[first, .., last], 3 | 4) = (items.as_slice(), items.len())
                && is_plain(&items)
            {
                finder.swap(5, first, last);
            }
        } else if let Some((base, index)) = subscript(node)
            && let Some((_, before)) = subscript(base)
        {
            finder.swap(3, before, index);
        } else if let Some(&[left, right]) =
            code.operands(node, "- / % // << && and || or").as_deref()
        {
            // Not the stream of `cout << x`.
            if !code.of(left).contains("cout") {
                finder.swap(4, left, right);
            }
        } else if is(node, "conditional_expression ternary_expression")
            && let &[first, second, third] = parts(node).as_slice()
        {
            finder.swap(3, if code.language.is_indented { first } else { second }, third);
        }
    }
}

/// Two variables, each in the other's place all through a line.
pub(super) fn exchanges(finder: &mut Finder) {
    let (code, variables) = (finder.code, finder.variables);
    let mut lines = BTreeMap::<_, Vec<_>>::new();
    for name in code.all("identifier").filter(|&it| is_use(it)) {
        lines.entry(line(name)).or_default().push(name);
    }
    for names in lines.values_mut() {
        names.retain(|&name| variables.0.iter().all(|it| it.node != name));
        if names.is_empty() {
            continue;
        }
        let mut used = variables.visible(names[0]);
        used.retain(|variable| names.iter().any(|&it| code.of(it) == variable.name));
        for (index, one) in used.iter().enumerate() {
            for other in used[..index].iter().filter(|it| it.sort == one.sort && are_akin(one, it))
            {
                let exchanged = |&name: &Node| {
                    let pair = [(one, other), (other, one)]
                        .into_iter()
                        .find(|it| it.0.name == code.of(name))?;
                    Some(Splice::replacing(name, pair.1.name))
                };
                finder.add(Kind::Logic, 3, names.iter().filter_map(exchanged));
            }
        }
    }
}

pub(super) fn one_more_or_less(finder: &mut Finder) {
    let code = finder.code;
    for &node in code.nodes.iter().filter(|it| it.is_named()) {
        let Some(parent) = node.parent() else { continue };
        if let Some(&[left, right]) = code.operands(node, "+ - * | & ^ % /").as_deref() {
            finder.replace(if code.number(right) == Some(1) { 1 } else { 3 }, node, code.of(left));
            finder.replace(4, node, code.of(right));
            let is_one_less = code.number(right) == Some(1) && code.operands(node, "-").is_some();
            if let Some(max) = code.language.max.filter(|_| is_one_less && !is_index(node)) {
                finder.replace(4, node, format!("{max}({}, 0)", code.of(node)));
            }
            if code.number(right).is_some() {
                continue;
            }
        }
        let is_number = if is(node, "identifier") {
            let visible = finder.variables.visible(node);
            is_use(node) && visible.iter().any(|it| it.name == code.of(node) && it.sort.is_scalar())
        } else {
            [SUBSCRIPTS, MEMBERS, CALLS, "parenthesized_expression"].iter().any(|it| is(node, it))
                || code.operands(node, "+ - * / //").is_some()
        };
        let is_bound = code.operands(parent, "< <= > >= == != === !==").is_some();
        let is_stored =
            fills(node, "right value") && (is(parent, ASSIGNMENTS) || is(parent, DECLARATORS));
        let is_whole = |it: &Variable| it.value == Some(node) && !it.sort.is_scalar();
        if is_unpacked(node) || finder.variables.0.iter().any(is_whole) {
            continue;
        }
        let is_result = is(parent, "return_statement conditional_expression ternary_expression")
            && !fills(node, "condition")
            || code.operands(parent, "<<").is_some_and(|it| it[1] == node);
        // `1 << a + 1` is easily misread.
        let is_shift = code.operands(parent, "<<").is_some_and(|it| code.number(it[0]).is_some());
        let is_passed = is(parent, ARGUMENTS) || is(parent, LISTS) && !fills(parent, "left");
        let call = parent.parent().and_then(|it| code.call(it)).map(|it| it.0);
        let rank = match call {
            _ if !is_number => continue,
            Some("range" | "print" | "println" | "printf" | "log") => 3,
            _ if is_result => 3,
            _ if is_bound || is_stored || is_passed => 4,
            _ if is_index(node) || is_in(node, "dimensions_expr") => 5,
            _ => continue,
        };
        for sign in ['+', '-'] {
            let text = format!("{} {sign} 1", code.of(node));
            finder.replace(rank, node, if is_shift { format!("({text})") } else { text });
        }
    }
}

type Step = (i64, i64);

/// The step in each of the eight symmetries of a grid.
fn turns((a, b): Step) -> [Step; 8] {
    [(a, b), (-a, b), (a, -b), (-a, -b), (b, a), (-b, a), (b, -a), (-b, -a)]
}

/// Completes a table of directions that one entry keeps from being symmetric.
pub(super) fn directions(finder: &mut Finder) {
    const SIZES: std::ops::RangeInclusive<usize> = 3..=24;
    let code = finder.code;
    let is_small = |node: &Node| code.number(*node).is_some_and(|it| it.unsigned_abs() <= 3);
    let numbers = |list| Some(parts(list)).filter(|it| is(list, LISTS) && it.iter().all(is_small));
    let columns: Vec<_> =
        code.all(LISTS).filter_map(numbers).filter(|it| SIZES.contains(&it.len())).collect();
    let side_by_side = columns.windows(2).filter(|it| it[0].len() == it[1].len());
    let mut tables: Vec<(_, Vec<_>)> = side_by_side
        .map(|it| (None, it[0].iter().zip(&it[1]).map(|(&a, &b)| [a, b]).collect()))
        .collect();
    for entries in code.all(LISTS).map(parts).filter(|it| SIZES.contains(&it.len())) {
        let pairs = entries.iter().map(|&it| <[Node; 2]>::try_from(numbers(it)?).ok());
        tables.extend(pairs.collect::<Option<_>>().map(|pairs| (entries.last().copied(), pairs)));
    }
    for (last, table) in tables {
        let value = |node| code.number(node).unwrap_or_default();
        let steps: Vec<_> = table.iter().map(|&[a, b]| (value(a), value(b))).collect();
        let is_symmetric =
            |steps: &[Step]| steps.iter().flat_map(|&it| turns(it)).all(|it| steps.contains(&it));
        let missing: BTreeSet<_> =
            steps.iter().flat_map(|&it| turns(it)).filter(|it| !steps.contains(it)).collect();
        for step in missing {
            for (index, &[a, b]) in table.iter().enumerate() {
                if is_symmetric(&[&steps[..index], &[step], &steps[index + 1..]].concat()) {
                    let splices = [(a, step.0), (b, step.1)]
                        .map(|(node, it)| Splice::replacing(node, it.to_string()));
                    finder.add(Kind::Logic, 0, splices);
                }
            }
            if let Some(last) = last.filter(|_| is_symmetric(&[&steps[..], &[step]].concat())) {
                let text = code.of(last);
                let (open, close) = (&text[..1], &text[text.len() - 1..]);
                let longer = format!("{text}, {open}{}, {}{close}", step.0, step.1);
                // The whole table is replaced, since the two entries are not one value.
                let table = last.parent().unwrap_or(last);
                let (before, after) =
                    (table.start_byte()..last.start_byte(), last.end_byte()..table.end_byte());
                let whole = format!("{}{longer}{}", &code.text[before], &code.text[after]);
                finder.add(Kind::Logic, 0, [Splice::replacing(table, whole)]);
            }
        }
    }
}
