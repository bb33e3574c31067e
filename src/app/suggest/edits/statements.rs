//! Edits that delete, move or add a statement.

use std::collections::BTreeSet;

use super::finder::{Finder, Kind};
use crate::app::program::Node;
use crate::app::suggest::source::code::Code;
use crate::app::suggest::source::kinds::{
    ARGUMENTS, BLOCKS, FUNCTIONS, JUMPS, LISTS, LOOPS, assignment, enclosing, fills, holds,
    inwards, is, is_in, outwards, parts, subscript,
};
use crate::app::suggest::source::sites::{has_gap, is_switchable};
use crate::app::suggest::source::splice::{Splice, spliced};
use crate::app::suggest::source::variables::Variable;

/// Whether it can leave its block, and leave a block behind.
fn is_movable(code: &Code, statement: Node) -> bool {
    is_switchable(code, statement)
        && has_gap(code, statement)
        && statement.parent().is_some_and(|block| parts(block).len() > 1)
        && !is(statement, "return_statement")
}

pub(super) fn deletions_and_swaps(finder: &mut Finder) {
    let code = finder.code;
    for statements in code.all(BLOCKS).map(parts) {
        for &statement in statements.iter().filter(|&&it| is_movable(code, it)) {
            // Java refuses a variable that may be unset, and that would spoil the whole copy.
            let sets_first =
                inwards(statement).into_iter().filter_map(assignment).any(|(left, _)| {
                    let is_unset = |it: &&Variable| it.value.is_none() && is(it.scope, "block");
                    finder
                        .variables
                        .visible(left)
                        .iter()
                        .filter(|it| is_unset(it))
                        .any(|it| it.name == code.of(left))
                });
            if !sets_first && !is(statement, LOOPS) {
                finder.add(Kind::Logic, 3, [Splice::replacing(statement, "")]);
            }
        }
        for pair in statements
            .windows(2)
            .filter(|it| it.iter().all(|&it| is_movable(code, it) && !is(it, JUMPS)))
        {
            finder.swap(4, pair[0], pair[1]);
        }
    }
    // `else if` where both tests are to be made.
    for keyword in code.nodes.iter().filter(|it| it.kind() == "else") {
        if let Some(next) = keyword.next_sibling().filter(|&it| is(it, "if_statement")) {
            let range = keyword.start_byte()..next.start_byte() + "if".len();
            let outer = enclosing(*keyword, "if_statement").filter(|&it| is_in(it, BLOCKS));
            if let Some(outer) = outer {
                let text = spliced(
                    code.text,
                    outer.byte_range(),
                    &[Splice { range, text: "if".to_owned() }],
                );
                finder.replace(4, outer, text);
            }
        }
    }
}

/// Moves a statement across the start or the end of a block, as wrong indentation does.
pub(super) fn moves(finder: &mut Finder) {
    let code = finder.code;
    let rank = if code.language.is_indented { 3 } else { 5 };
    for block in
        code.all(BLOCKS).filter(|&it| fills(it, "body consequence") || is_in(it, "else_clause"))
    {
        let statements = parts(block);
        let owner = outwards(block).skip(1).find(|&it| is_in(it, BLOCKS) || is(it, FUNCTIONS));
        let (Some(&first), Some(&last), Some(owner)) =
            (statements.first(), statements.last(), owner)
        else {
            continue;
        };
        if !is_switchable(code, owner) || !has_gap(code, owner) {
            continue;
        }
        let can_leave = |it: Node| {
            let jumps =
                inwards(it).into_iter().any(|it| is(it, "break_statement continue_statement"));
            is_movable(code, it)
                && (!jumps || enclosing(owner, LOOPS).is_some())
                && finder.variables.reach(
                    code,
                    it,
                    if code.language.is_indented { it } else { owner },
                )
        };
        let mut found = Vec::new();
        if can_leave(last) {
            let rest = spliced(code.text, owner.byte_range(), &[Splice::replacing(last, "")]);
            found.push(vec![Splice::replacing(
                owner,
                format!("{rest}{}{}", code.separator(owner), code.moved(last, owner)),
            )]);
        }
        if can_leave(first) {
            found.push(vec![
                finder.inserting(&code.moved(first, owner), owner),
                Splice::replacing(first, ""),
            ]);
        }
        let is_open = is_switchable(code, last) && has_gap(code, last);
        if let Some(next) =
            owner.next_named_sibling().filter(|&it| is_open && is_switchable(code, it))
        {
            let text = code.moved(next, last);
            let put = if is(last, JUMPS) {
                finder.inserting(&text, last)
            } else {
                finder.appending(&text, last)
            };
            if code.language.is_indented || !is(next, "return_statement") {
                found.push(vec![put, Splice::replacing(next, "")]);
            }
        }
        if let Some(previous) =
            owner.prev_named_sibling().filter(|&it| is_movable(code, it) && has_gap(code, first))
        {
            found.push(vec![
                Splice::replacing(previous, ""),
                finder.inserting(&code.moved(previous, first), first),
            ]);
        }
        for splices in found {
            finder.add(Kind::Logic, rank, splices);
        }
        // A loop that should stop once this has been done.
        if is_open
            && !is(last, JUMPS)
            && is(owner, "if_statement")
            && enclosing(owner, LOOPS).is_some()
        {
            for jump in ["break", "continue"] {
                let text = format!("{jump}{}", code.language.terminator());
                finder.add(Kind::Logic, 5, [finder.appending(&text, last)]);
            }
        }
    }
}

/// The values that a statement puts into a container, if it does.
fn pushed<'a>(code: &Code<'a>, statement: Node<'a>) -> Option<Vec<&'a str>> {
    const PUSHES: &str = "add addFirst addLast append appendleft deque emplace emplace_back heappush offer push push_back push_front";
    let mut calls = inwards(statement).into_iter().filter_map(|it| code.call(it));
    let (_, mut list) = calls.find(|it| PUSHES.split(' ').any(|push| push == it.0))?;
    // Through the brackets or the constructor of a pair.
    while let Some(inner) = parts(list).pop().filter(|_| {
        parts(list).len() == 1 || code.of(statement).contains("heappush") && is(list, ARGUMENTS)
    }) && let Some(deeper) =
        inwards(inner).into_iter().find(|&it| is(it, LISTS) || is(it, ARGUMENTS))
    {
        list = deeper;
    }
    Some(parts(list).into_iter().map(|it| code.of(it)).collect())
}

/// Adds a statement that is like one elsewhere: above all, marking a cell when it is pushed.
pub(super) fn analogues(finder: &mut Finder) {
    let (code, end) = (finder.code, finder.code.language.terminator());
    let simple: Vec<_> = code.all("expression_statement").filter(|&it| has_gap(code, it)).collect();
    let pushes: Vec<_> = simple.iter().filter_map(|&it| Some((it, pushed(code, it)?))).collect();
    let is_whole = |cell: &Node| {
        subscript(*cell).is_some()
            && cell.parent().and_then(subscript).is_none_or(|it| it.0 != *cell)
    };
    let cells: Vec<_> = code.nodes.iter().copied().filter(is_whole).collect();
    for (push, values) in &pushes {
        let mut marks = BTreeSet::new();
        for (model, model_values) in pushes.iter().filter(|it| it.1.len() == values.len()) {
            let is_indexed_by_values = |cell: &&Node| {
                let indices: Vec<_> = inwards(**cell)
                    .into_iter()
                    .filter_map(subscript)
                    .map(|it| code.of(it.1))
                    .collect();
                indices.iter().filter(|it| model_values.contains(it)).count()
                    >= indices.len().min(2)
            };
            for &cell in cells.iter().filter(is_indexed_by_values) {
                let renamed =
                    inwards(cell).into_iter().filter_map(subscript).filter_map(|(_, index)| {
                        let place = model_values.iter().position(|it| *it == code.of(index))?;
                        Some(Splice::replacing(index, values[place]))
                    });
                let mut renamed: Vec<_> = renamed.collect();
                renamed.sort_by_key(|it| it.range.start);
                if renamed.is_sorted_by(|one, next| one.range.end <= next.range.start)
                    && (model != push || finder.variables.reach(code, cell, *push))
                {
                    marks.insert(spliced(code.text, cell.byte_range(), &renamed));
                }
            }
        }
        let place =
            push.next_named_sibling().filter(|_| assignment(*push).is_some()).unwrap_or(*push);
        for mark in marks {
            let array = mark.split('[').next().unwrap_or_default();
            let stored = simple
                .iter()
                .filter_map(|&it| assignment(it))
                .filter(|it| code.of(it.0).split('[').next() == Some(array));
            let stored: Vec<_> = stored
                .filter(|it| finder.variables.reach(code, it.1, *push) && subscript(it.0).is_some())
                .map(|it| code.of(it.1))
                .collect();
            for value in [code.language.truth, "0", "1"].into_iter().chain(stored) {
                finder.insert(Kind::Logic, 4, &format!("{mark} = {value}{end}"), place);
            }
        }
    }
    // The same statement again, or with the other value, as when a search backtracks.
    for &statement in &simple {
        let Some((left, right)) = assignment(statement) else { continue };
        let undone = [("true", "false"), ("True", "False"), ("1", "0")]
            .into_iter()
            .find(|it| it.0 == code.of(right));
        let Some((_, undone)) = undone.filter(|_| subscript(left).is_some()) else { continue };
        for later in std::iter::successors(statement.next_named_sibling(), Node::next_named_sibling)
        {
            if is_switchable(code, later) && has_gap(code, later) && !is(later, JUMPS) {
                let splice = finder.appending(&format!("{} = {undone}{end}", code.of(left)), later);
                finder.add(Kind::Logic, 5, [splice]);
            }
        }
    }
}

/// Sets a variable back at the start of a function or of an outer loop.
pub(super) fn resets(finder: &mut Finder) {
    let (code, language) = (finder.code, finder.code.language);
    let is_outer = |it: &Node| outwards(*it).filter(|&it| is(it, LOOPS)).count() <= 2;
    for owner in code.all(FUNCTIONS).chain(code.all(LOOPS).filter(is_outer)) {
        let Some(&first) = owner.child_by_field_name("body").map(parts).unwrap_or_default().first()
        else {
            continue;
        };
        let words: BTreeSet<_> = inwards(owner)
            .into_iter()
            .filter(|it| it.child_count() == 0)
            .map(|it| code.of(it))
            .collect();
        let is_inner = outwards(owner).filter(|&it| is(it, LOOPS)).count() == 2;
        let calls_others = code.all(FUNCTIONS).count() > 1 && !is_inner;
        for variable in
            finder.variables.visible(first).into_iter().filter(|it| !holds(owner, it.node))
        {
            let name = variable.name;
            let is_changed = code
                .nodes
                .iter()
                .any(|&it| it.start_byte() > variable.node.end_byte() && changes(code, it, name));
            let is_global = language.is_indented
                && enclosing(first, FUNCTIONS) != enclosing(variable.node, FUNCTIONS);
            if !is_changed || !(words.contains(name) || calls_others) {
                continue;
            }
            let (rank, end) = (2 + 2 * u8::from(is_inner), language.terminator());
            let is_member = language.is_indented
                && enclosing(variable.node, "class_definition function_definition")
                    .is_some_and(|it| is(it, "class_definition"));
            let first_value = variable
                .value
                .map(|it| code.of(it))
                .filter(|it| !it.contains('\n') && !it.starts_with('('));
            let value = first_value.or(variable.sort.is_scalar().then_some("0"));
            if let Some(value) = value.filter(|_| !is_global || is_member) {
                let owner = if is_member { "self." } else { "" };
                finder.insert(Kind::Reset, rank, &format!("{owner}{name} = {value}{end}"), first);
            }
            for clearing in
                language.clearings.iter().filter(|_| !variable.sort.is_scalar() && !is_member)
            {
                finder.insert(Kind::Reset, rank, &clearing.replace("NAME", name), first);
            }
        }
    }
}

/// Whether this node sets the variable, or a part of it, or calls a method of it.
fn changes<'a>(code: &Code<'a>, node: Node<'a>, name: &str) -> bool {
    const CHANGES: &str = "assignment assignment_expression augmented_assignment augmented_assignment_expression call call_expression method_invocation update_expression";
    let target = code.of(node).trim_start_matches(['+', '-']).trim_start_matches("self.");
    target
        .strip_prefix(name)
        .is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
        && is(node, CHANGES)
}
