//! An edit as data, and the list that edits are gathered in.

use std::collections::BTreeMap;

use crate::app::program::Node;
use crate::app::suggest::source::code::Code;
use crate::app::suggest::source::sites::has_gap;
use crate::app::suggest::source::splice::{Splice, spliced};
use crate::app::suggest::source::variables::Variables;

/// How unlikely an edit is: the lower, the sooner it is tried and shown.
pub(crate) type Rank = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Logic,
    /// It makes room: a larger array or infinity, a wider type, a deeper stack.
    Size,
    /// It undoes what the case before has left.
    Reset,
    /// It changes no answer, and only saves time.
    Speed,
}

#[derive(Clone, Debug)]
pub(crate) struct Edit {
    pub kind: Kind,
    pub rank: Rank,
    /// In order, and apart.
    pub splices: Vec<Splice>,
}

/// What the failure and the puzzle say of the edit that is needed.
#[derive(Default)]
pub(crate) struct Clues {
    /// The kind that is likeliest to help.
    pub kind: Option<Kind>,
    /// The line at which the program crashed, or that makes it slow.
    pub line: Option<usize>,
    pub recurses_too_deeply: bool,
    /// The longest side and the most cells that an input may have.
    pub side: i64,
    pub cells: i64,
    /// The characters of the failing inputs.
    pub alphabet: Vec<char>,
}

impl Edit {
    pub fn apply(&self, text: &str) -> String {
        spliced(text, 0..text.len(), &self.splices)
    }

    /// How many characters it changes.
    pub fn size(&self, text: &str) -> usize {
        let changed = |it: &Splice| {
            let (old, new) = (&text.as_bytes()[it.range.clone()], it.text.as_bytes());
            let same = old.iter().zip(new).take_while(|(a, b)| a == b).count();
            let ends = old[same..].iter().rev().zip(new[same..].iter().rev());
            old.len().max(new.len()) - same - ends.take_while(|(a, b)| a == b).count()
        };
        self.splices.iter().map(changed).sum()
    }
}

/// What the functions that find edits read, and where they put them.
pub(super) struct Finder<'a> {
    pub code: &'a Code<'a>,
    pub variables: &'a Variables<'a>,
    pub clues: &'a Clues,
    edits: Vec<Edit>,
    /// Edits of one token, by what makes them copies of each other.
    copies: BTreeMap<String, Vec<Edit>>,
}

impl<'a> Finder<'a> {
    pub fn new(code: &'a Code<'a>, variables: &'a Variables<'a>, clues: &'a Clues) -> Self {
        Self { code, variables, clues, edits: Vec::new(), copies: BTreeMap::new() }
    }

    /// All that were found, and each group of copies as one more.
    pub fn finish(mut self) -> Vec<Edit> {
        for copies in std::mem::take(&mut self.copies).into_values().filter(|it| it.len() > 1) {
            let Edit { kind, rank, .. } = copies[0];
            let splices = copies.into_iter().flat_map(|it| it.splices);
            self.add(kind, rank + u8::from(kind == Kind::Logic), splices);
        }
        self.edits
    }

    pub fn add(&mut self, kind: Kind, rank: Rank, splices: impl IntoIterator<Item = Splice>) {
        let mut splices: Vec<_> = splices.into_iter().collect();
        splices.retain(|it| self.code.text[it.range.clone()] != it.text);
        splices.sort_by_key(|it| (it.range.start, it.range.end));
        splices.dedup();
        if !splices.is_empty()
            && splices.is_sorted_by(|one, next| one.range.end <= next.range.start)
        {
            self.edits.push(Edit { kind, rank, splices });
        }
    }

    pub fn replace(&mut self, rank: Rank, node: Node<'a>, text: impl Into<String>) {
        self.replace_as(Kind::Logic, rank, node, &text.into());
    }

    /// Also makes the same edit at all its copies: on its line, and wherever the code round it is the same.
    pub fn replace_as(&mut self, kind: Kind, rank: Rank, node: Node<'a>, text: &str) {
        const MOST_COPIED_RANK: Rank = 4;
        let (old, parent) = (self.code.of(node), node.parent().unwrap_or(node));
        if old == text || self.code.names_a_file(node) {
            return;
        }
        let splice = Splice::replacing(node, text);
        let edit = Edit { kind, rank, splices: vec![splice] };
        let context =
            format!("{} {}", node.start_byte() - parent.start_byte(), self.code.of(parent));
        let everywhere = (kind == Kind::Size || rank == 0).then(String::new);
        let groups = [context, node.start_position().row.to_string()].into_iter().chain(everywhere);
        for group in groups.filter(|_| rank <= MOST_COPIED_RANK) {
            self.copies.entry(format!("{old}\0{text}\0{group}")).or_default().push(edit.clone());
        }
        self.edits.push(edit);
    }

    pub fn swap(&mut self, rank: Rank, one: Node<'a>, other: Node<'a>) {
        let splices = [(one, other), (other, one)]
            .map(|(to, from)| Splice::replacing(to, self.code.of(from)));
        if !self.code.names_a_file(one) {
            self.add(Kind::Logic, rank, splices);
        }
    }

    pub fn inserting(&self, text: &str, before: Node<'a>) -> Splice {
        Splice::before(before, format!("{text}{}", self.code.separator(before)))
    }

    pub fn appending(&self, text: &str, after: Node<'a>) -> Splice {
        Splice::replacing(
            after,
            format!("{}{}{text}", self.code.of(after), self.code.separator(after)),
        )
    }

    pub fn insert(&mut self, kind: Kind, rank: Rank, text: &str, before: Node<'a>) {
        if has_gap(self.code, before) {
            self.add(kind, rank, [self.inserting(text, before)]);
        }
    }
}
