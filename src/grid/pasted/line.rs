//! The lines of a text, each without its margin, and with its rows if it has any.

use super::cells::Cells;
use super::margin::{self, Peeled};
use super::prose;
use super::rows::Rows;

/// Which way to read what can be read in two ways. By default, numbers that can be a header are
/// one, and marks that can be cells are cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Leaning {
    /// A line such as `1 1` is a row.
    pub header_is_row: bool,
    /// A mark that comments out every case, though it is a cell too.
    pub comment: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Content,
    /// Content after a label such as `Input:`.
    Labelled,
    /// The beginning or end of a block, with nothing else on the line.
    Fence,
    Rule,
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub kind: Kind,
    /// The line as it stands.
    pub text: &'a str,
    /// What is left without comment marks and label.
    pub body: &'a str,
    pub rows: Option<Rows<'a>>,
    /// Whether it is commented out; `None` where a block opens or closes, which fits either way.
    pub marked: Option<bool>,
    /// A leading comment mark that is also a cell, and the line from there on.
    pub cell_mark: Option<(&'static str, &'a str)>,
    pub after_blank: bool,
}

impl Line<'_> {
    /// Whether it begins like `# text`, with a mark that is also a cell.
    pub fn has_spaced_mark(&self) -> bool {
        self.cell_mark.is_some_and(|(mark, text)| text[mark.len()..].starts_with(' '))
    }

    /// Whether this is a row of walls with a claim, or just as well a heading: `### answer 4`.
    pub fn may_be_heading(&self) -> bool {
        self.rows.is_some_and(|rows| rows.text.as_ptr() < self.body.as_ptr())
    }
}

#[derive(Clone)]
pub(super) struct Lines<'a> {
    cells: &'a Cells<'a>,
    rest: &'a str,
    leaning: Leaning,
}

impl<'a> Lines<'a> {
    pub fn new(cells: &'a Cells<'a>, text: &'a str, leaning: Leaning) -> Self {
        Self { cells, rest: text, leaning }
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }

    fn analyse(&self, text: &'a str, after_blank: bool) -> Line<'a> {
        let cells = self.cells;
        let mut peeled = margin::peel(cells, text);
        let mark = margin::mark(peeled.body).filter(|mark| cells.spell(mark));
        let cell_mark = mark.map(|mark| (mark, peeled.body));
        let mut rows = Rows::find(cells, peeled.body);
        if let Some(mark) = mark {
            (peeled, rows) = self.weigh_mark(mark, peeled, rows);
        }
        let Peeled { mut body, marked, fenced } = peeled;
        let mut kind = Kind::Content;
        if rows.is_none() {
            if fenced && !cells.has_words(body) {
                kind = Kind::Fence;
            } else if margin::is_rule(body) {
                kind = Kind::Rule;
            } else if let Some(rest) = prose::after_label(cells, body) {
                (kind, body, rows) = (Kind::Labelled, rest, Rows::find(cells, rest));
            }
        }
        let marked = (!fenced).then_some(marked);
        Line { kind, text, body, rows, marked, cell_mark, after_blank }
    }

    /// Takes off a leading mark that is also a cell, unless the line reads as rows with it.
    fn weigh_mark(
        &self,
        mark: &'static str,
        line: Peeled<'a>,
        rows: Option<Rows<'a>>,
    ) -> (Peeled<'a>, Option<Rows<'a>>) {
        let cells = self.cells;
        let comment = |rest: &'a str| {
            let inner = margin::peel(cells, rest);
            Peeled { body: inner.body, marked: true, fenced: line.fenced || inner.fenced }
        };
        let (rest, title) = (&line.body[mark.len()..], margin::without_marks(line.body, mark));
        let only_marks = rows.is_some_and(|rows| margin::without_marks(rows.text, mark).is_empty());
        let spaced = line.body[..line.body.len() - title.len()].ends_with(' ');
        if self.leaning.comment == Some(mark) {
            let line = comment(rest);
            return (line, Rows::find(cells, line.body));
        }
        match rows {
            Some(found) if only_marks && !found.tail.is_empty() => {
                (Peeled { body: title, ..line }, rows)
            }
            Some(found) if found.are_even(cells) || !rest.starts_with(' ') => (line, rows),
            _ if rest.starts_with(' ') => (comment(rest), Rows::find(cells, comment(rest).body)),
            _ if spaced || !cells.resemble_row(line.body, None) && title.len() > 2 => {
                (comment(title), None)
            }
            _ => (line, None),
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut after_blank = false;
        while !self.rest.is_empty() {
            let end = self.rest.bytes().position(|byte| byte == b'\n');
            let (text, rest) = self.rest.split_at(end.map_or(self.rest.len(), |end| end + 1));
            self.rest = rest;
            let text = text.trim_ascii();
            if text.is_empty() {
                after_blank = true;
                continue;
            }
            let line = self.analyse(text, after_blank);
            if line.rows.is_some() || line.kind != Kind::Content {
                return Some(line);
            } else if margin::is_table_rule(line.body) {
                // Markdown's rule stands inside a table, but a border may end one.
                after_blank |= line.body.starts_with('+');
            } else if self.cells.has_words(line.body) {
                return Some(line);
            } else {
                after_blank = true;
            }
        }
        None
    }
}
