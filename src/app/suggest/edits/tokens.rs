//! Edits that put one token for another.

use std::collections::BTreeSet;

use super::finder::{Finder, Kind, Rank};
use crate::app::program::Node;
use crate::app::suggest::source::kinds::{
    ASSIGNMENTS, DECLARATIONS, DIMENSIONS, LISTS, MEMBERS, OPERATIONS, PARAMETERS, PATTERNS, TEXTS,
    enclosing, fills, inwards, is, is_among, is_in, line, parts,
};
use crate::app::suggest::source::splice::Splice;
use crate::app::suggest::source::variables::{Variable, is_use};

/// Within a group, any operator may be meant for any other.
const OPERATORS: [(Rank, &str); 20] = [
    (1, "< <="),
    (1, "> >="),
    (2, "== !="),
    (2, "=== !=="),
    (2, "+ -"),
    (2, "+= -="),
    (2, "++ --"),
    (2, "| ^ &"),
    (2, "|= ^= &="),
    (2, "&& ||"),
    (2, "and or"),
    (3, "< >"),
    (3, "<= >="),
    (3, "= +="),
    (4, "== <= >= < > !="),
    (4, "+ * |"),
    (4, "/ %"),
    (4, "// %"),
    (4, "+= |="),
    (5, "= |="),
];

/// The same for words.
const WORDS: [(Rank, &str); 16] = [
    (1, "break continue"),
    (1, "min max"),
    (1, "true false"),
    (1, "True False"),
    (1, "append appendleft"),
    (1, "push_back push_front"),
    (1, "emplace_back emplace_front"),
    (1, "addLast addFirst"),
    (1, "offerLast offerFirst"),
    (1, "pollLast pollFirst"),
    (1, "removeLast removeFirst"),
    (2, "some every"),
    (2, "first second"),
    (2, "front back"),
    (3, "upper lower"),
    (3, "isupper islower"),
];

/// One way only, since the second word belongs to a language or a type that the first need not.
const REPLACEMENTS: [(&str, &str); 17] = [
    ("pop", "popleft shift poll"),
    ("popleft", "pop"),
    ("shift", "pop"),
    ("push", "unshift add"),
    ("unshift", "push"),
    ("add", "addFirst"),
    ("offer", "offerFirst"),
    ("addFirst", "add"),
    ("poll", "pollLast"),
    ("pollLast", "poll"),
    ("any", "all"),
    ("elif", "if"),
    ("if", "while"),
    ("while", "if"),
    ("less", "greater"),
    ("greater", "less"),
    ("deepcopy", "copy"),
];

/// Words that change together, all through a source.
const RENAMINGS: [&[(&str, &str)]; 4] = [
    &[("back", "front"), ("pop_back", "pop_front")],
    &[("stack", "queue"), ("top", "front")],
    &[("Stack", "ArrayDeque"), ("push", "add"), ("pop", "poll")],
    &[("copy", "deepcopy")],
];

pub(super) fn synonyms(finder: &mut Finder) {
    let code = finder.code;
    for &token in code.nodes.iter().filter(|it| it.child_count() == 0) {
        let text = code.of(token);
        let is_operator =
            [OPERATIONS, ASSIGNMENTS, "update_expression"].iter().any(|it| is_in(token, it));
        // What is unpacked, or set in a chain, takes no other sign.
        let sides = token.parent().filter(|&it| is(it, ASSIGNMENTS)).map(parts).unwrap_or_default();
        let is_chained =
            !sides.is_empty() && token.parent().is_some_and(|it| is_in(it, ASSIGNMENTS));
        // The sum of two letters means nothing.
        let is_distance =
            token.parent().and_then(|it| code.operands(it, "-")).is_some_and(|it| is(it[1], TEXTS));
        if is_distance
            || is_chained
            || sides.len() > 2
            || sides
                .iter()
                .any(|&it| is(it, PATTERNS) || is(it, ASSIGNMENTS) || is(it, "object_pattern"))
        {
            continue;
        }
        // JavaScript's `===` and `!==` go where `==` and `!=` do.
        let loose =
            text.strip_suffix('=').filter(|it| it.len() == 2 && it.ends_with('=')).unwrap_or(text);
        let groups = if is_operator && !token.is_named() { &OPERATORS[..] } else { &WORDS };
        for (rank, group) in groups
            .iter()
            .filter(|(rank, group)| is_among(text, group) || (*rank > 3 && is_among(loose, group)))
        {
            // In most languages, two slashes begin a comment.
            for other in group.split(' ').filter(|&it| it != "//" || code.language.is_indented) {
                finder.replace(*rank, token, other);
            }
        }
        let Some((_, others)) = REPLACEMENTS.iter().find(|(word, _)| *word == text) else {
            continue;
        };
        let has_else =
            token.parent().is_some_and(|it| it.child_by_field_name("alternative").is_some());
        let is_statement = is_in(token, "elif_clause if_statement while_statement");
        if token.is_named()
            || (is_statement
                && !(has_else && text == "if")
                && (text != "while" || !has_jump(token)))
        {
            for other in others.split(' ') {
                finder.replace(if token.is_named() { 1 } else { 4 }, token, other);
            }
        }
    }
    for call in code.nodes.iter().filter_map(|&it| code.call(it)) {
        if code.language.is_indented && call.0 == "pop" && code.of(call.1) == "()" {
            finder.replace(2, call.1, "(0)");
        } else if code.language.sorts_as_text && call.0 == "sort" && code.of(call.1) == "()" {
            finder.replace(1, call.1, "((a, b) => a - b)");
        }
    }
}

fn has_jump(keyword: Node) -> bool {
    keyword
        .parent()
        .into_iter()
        .flat_map(inwards)
        .any(|it| is(it, "break_statement continue_statement"))
}

pub(super) fn renamings(finder: &mut Finder) {
    let code = finder.code;
    for renaming in RENAMINGS.iter().filter(|it| it.iter().all(|(old, _)| code.text.contains(old)))
    {
        let renamed = |&token: &Node| {
            let (_, new) = renaming.iter().find(|(old, _)| *old == code.of(token))?;
            (token.child_count() == 0).then(|| Splice::replacing(token, *new))
        };
        finder.add(Kind::Logic, 2, code.nodes.iter().filter_map(renamed));
    }
}

pub(super) fn numbers(finder: &mut Finder) {
    let code = finder.code;
    for (node, value) in
        code.numbers().filter(|&(it, _)| !is_in(it, DIMENSIONS) && !is(it, "preproc_arg"))
    {
        // An infinity that is only a little larger passes most tests, and is still wrong.
        if value.unsigned_abs() > (2 * finder.clues.side).max(100) as u64 {
            continue;
        }
        let is_term = node.parent().is_some_and(|it| code.operands(it, "+ - * << >>").is_some());
        let in_table = is_in(node, LISTS);
        let near = [(2, value - 1), (2, value + 1), (if in_table { 2 } else { 3 }, -value)];
        let usual = [(3, 0), (4, 1), (4, -1), (4, value * 2), (5, value + 2), (5, value - 2)];
        for (rank, other) in near.into_iter().chain(usual) {
            if other >= 0 || !is_term {
                finder.replace(rank, node, other.to_string());
            }
        }
        let is_stored = node.parent().is_some_and(|it| {
            is(it, ASSIGNMENTS) || code.operands(it, "< <= > >= == != === !==").is_some()
        });
        let visible = if is_stored { finder.variables.visible(node) } else { Vec::new() };
        for variable in
            visible.into_iter().filter(|it| it.sort.is_scalar() && it.sort.type_name.is_empty())
        {
            finder.replace(7, node, variable.name);
        }
    }
}

/// Another short text of the source, or another character of the input.
pub(super) fn characters(finder: &mut Finder) {
    let code = finder.code;
    let texts: Vec<_> =
        code.all(TEXTS).filter(|&it| code.of(it).len() == 3 && code.of(it).is_ascii()).collect();
    let own: BTreeSet<_> = texts.iter().filter_map(|&it| code.of(it).chars().nth(1)).collect();
    for text in texts {
        let (quote, old) = (&code.of(text)[..1], code.of(text).as_bytes()[1]);
        let next = [old.wrapping_sub(1), old + 1]
            .map(char::from)
            .into_iter()
            .filter(char::is_ascii_alphanumeric);
        let others = own.iter().chain(&finder.clues.alphabet).copied().chain(next);
        for other in others
            .filter(|it| it.is_ascii_graphic() && !"\\'\"".contains(*it))
            .collect::<BTreeSet<_>>()
        {
            finder.replace(
                if own.contains(&other) { 3 } else { 4 },
                text,
                format!("{quote}{other}{quote}"),
            );
        }
    }
}

/// One character more or fewer in a text that lists them, as in `cell in ".S"`.
pub(super) fn character_sets(finder: &mut Finder) {
    let code = finder.code;
    for set in
        code.all(TEXTS).filter(|&it| is_in(it, OPERATIONS) && (3..8).contains(&code.of(it).len()))
    {
        let (text, end) = (code.of(set), code.of(set).len() - 1);
        if !text.is_ascii()
            || text.contains('\\')
            || !text.starts_with(['"', '\''])
            || !is(set, "string")
        {
            continue;
        }
        for other in finder.clues.alphabet.iter().filter(|it| !text.contains(**it)) {
            finder.replace(4, set, format!("{}{other}{}", &text[..end], &text[end..]));
        }
        for place in (1..end).filter(|_| end > 2) {
            finder.replace(3, set, format!("{}{}", &text[..place], &text[place + 1..]));
        }
    }
}

/// Whether two variables are such that one is easily written for the other, as `n` and `m` are, or `x` and `nx`.
pub(super) fn are_akin(one: &Variable, other: &Variable) -> bool {
    let is_derived = one.name.ends_with(other.name) || other.name.ends_with(one.name);
    let is_like =
        one.name.len().max(other.name.len()) > 1 && strsim::levenshtein(one.name, other.name) == 1;
    let is_near = one.scope == other.scope && line(one.node).abs_diff(line(other.node)) <= 1;
    let are_counters = one.name.len() + other.name.len() == 2
        && one.name.as_bytes()[0].abs_diff(other.name.as_bytes()[0]) == 1;
    is_derived || is_like || is_near || are_counters
}

pub(super) fn variables(finder: &mut Finder) {
    let (code, variables) = (finder.code, finder.variables);
    let is_declared = |name| {
        is_in(name, PATTERNS)
            || is_in(name, PARAMETERS)
            || variables.0.iter().any(|it| it.node == name)
            || code.is_macros_counter(name)
    };
    for name in code.all("identifier").filter(|&it| is_use(it) && !is_declared(it)) {
        let visible = variables.visible(name);
        let Some(old) = visible.iter().find(|it| it.name == code.of(name)) else { continue };
        let is_set =
            fills(name, "left") && !is_in(name, OPERATIONS) || is_in(name, "update_expression");
        let is_constant = |it: &Variable| {
            enclosing(it.node, DECLARATIONS).is_some_and(|it| {
                parts(it).first().is_some_and(|&it| {
                    ["const", "final"].iter().any(|word| code.of(it).contains(word))
                })
            })
        };
        for other in visible.iter().filter(|it| it.sort == old.sort) {
            // In Python, to set a global in a function makes it a local all through the function.
            if !is_in(name, "global_statement nonlocal_statement lambda_capture_specifier")
                && !(is_set
                    && (other.scope != old.scope && code.language.is_indented
                        || is_constant(other)))
            {
                finder.replace(if are_akin(old, other) { 3 } else { 6 }, name, other.name);
            }
        }
        if old.sort.is_scalar()
            && !is_set
            && old.sort.type_name.is_empty()
            && !is_in(name, "global_statement nonlocal_statement")
        {
            finder.replace(6, name, "0");
            finder.replace(7, name, "1");
        }
    }
}

/// Another field that is read from an object of the same name.
pub(super) fn members(finder: &mut Finder) {
    let code = finder.code;
    let accesses = code.all(MEMBERS).filter(|&it| !fills(it, "function"));
    let accesses: Vec<_> =
        accesses.filter_map(|it| <[Node; 2]>::try_from(parts(it)).ok()).collect();
    for &[object, field] in &accesses {
        let same = accesses.iter().filter(|it| code.of(it[0]) == code.of(object));
        for other in same.map(|it| code.of(it[1])).collect::<BTreeSet<_>>() {
            if finder.variables.0.iter().any(|it| it.name == code.of(object)) {
                finder.replace(3, field, other);
            }
        }
    }
}
