//! Titles, headings and the words with which people give an answer, in English and Korean.

use super::cells::Cells;
use super::claims::{Claim, Source};
use super::numbers::lone_integer;
use super::rows::Rows;
use super::text::{Fault, offset};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    /// Says that an answer follows.
    Label(Source),
    /// Makes the answer that follows the writer's own.
    Mine,
    /// May stand between a label and its number.
    Filler,
    /// Begins a case.
    Input,
    /// Makes `output 1` a heading.
    Sample,
    Other,
}

fn meaning(word: &str) -> Word {
    const PARTICLES: [char; 5] = ['은', '는', '이', '가', '값'];
    if word.len() > 24 {
        return Word::Other;
    }
    let mut buffer = [0; 24];
    buffer[..word.len()].copy_from_slice(word.as_bytes());
    buffer.make_ascii_lowercase();
    let word = str::from_utf8(&buffer[..word.len()]).unwrap_or_default();
    match word.trim_end_matches(PARTICLES) {
        "expected" | "expect" | "correct" | "right" | "should" | "want" | "정답" | "기대"
        | "기댓" | "예상" | "올바른" | "예상출력" => Word::Label(Source::Expected),
        "answer" | "answers" | "ans" | "답" | "해답" => Word::Label(Source::Answer),
        "output" | "outputs" | "out" | "result" | "returns" | "gives" | "출력" | "결과"
        | "실행결과" | "예제출력" => Word::Label(Source::Output),
        "got" | "actual" | "wrong" | "mine" | "prints" | "printed" | "오답" | "내출력" | "내답" => {
            Word::Label(Source::Own)
        }
        "my" | "your" | "내" | "제" | "나의" | "저의" | "틀린" => Word::Mine,
        "" | "is" | "was" | "be" | "value" | "copy" | "복사" => Word::Filler,
        "input" | "case" | "test" | "testcase" | "tc" | "counterexample" | "grid" | "map"
        | "board" | "입력" | "반례" | "케이스" | "테스트" | "예제입력" => Word::Input,
        "sample" | "example" | "예제" | "예시" => Word::Sample,
        _ => Word::Other,
    }
}

/// Runs of letters and numbers, each after the punctuation before it.
fn tokens(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let start = text.find(|c: char| c.is_alphabetic() || c.is_ascii_digit())?;
        let rest = &text[start..];
        let numeric = is_number(rest);
        let inside = |(at, c): (usize, char)| match c {
            '.' | ',' if numeric => is_number(&rest[at + 1..]),
            _ if numeric => c.is_ascii_digit(),
            _ => c.is_alphabetic(),
        };
        let length = rest.char_indices().find(|&at| !inside(at)).map_or(rest.len(), |(at, _)| at);
        let (gap, token) = text[..start + length].split_at(start);
        text = &rest[length..];
        Some((gap, token))
    })
}

fn is_number(token: &str) -> bool {
    token.starts_with(|first: char| first.is_ascii_digit())
}

fn points(gap: &str) -> bool {
    gap.contains("=>") || gap.contains("->") || gap.trim_ascii() == "="
}

/// The value of `1039`, `1,039` or `1039.0`, with the sign that ends `gap`.
fn value<'a>(gap: &str, token: &'a str) -> Result<i64, Fault<'a>> {
    let (whole, fraction) = token.split_once('.').unwrap_or((token, ""));
    let grouped = whole.split(',').skip(1).all(|group| group.len() == 3);
    let exact = grouped && fraction.bytes().all(|digit| digit == b'0') && whole.len() < 32;
    let size = exact.then(|| whole.replace(',', "").parse::<i64>().ok()).flatten();
    let size = size.ok_or_else(|| Fault::new(token, "this answer is not a 64-bit whole number"))?;
    Ok(if gap.ends_with('-') { -size } else { size })
}

/// What a line of text says.
#[derive(Default)]
pub(super) struct Prose<'a> {
    pub claims: Vec<Claim<'a>>,

    /// It ends in a label, as `Output:` does, so a number on the next line is a claim.
    pub announces: Option<Source>,
    /// It names a case, as `Test 2` does.
    pub opens_case: bool,
}

impl<'a> Prose<'a> {
    /// Nobody gives more answers on one line, and a huge line must not fill the memory.
    const MOST_CLAIMS: usize = 16;

    pub fn read(text: &'a str) -> Result<Self, Fault<'a>> {
        let mut prose = Self::default();
        let mut clause = Clause::default();
        let mut leading = None;
        for (index, (gap, token)) in tokens(text).enumerate() {
            if !is_number(token) {
                clause.add(meaning(token));
                continue;
            }
            let after = &text[offset(text, token) + token.len()..];
            let arrow = points(gap) && (index == 0 || gap.contains('>'));
            let stated = gap.contains([':', '=', '>']);
            let numbering = gap.ends_with('#')
                || !stated && !gap.ends_with('-') && (clause.sample || after.starts_with(':'));
            if arrow || clause.adjacent && !numbering {
                if prose.claims.len() == Self::MOST_CLAIMS {
                    return Err(Fault::new(token, "too many answers on one line"));
                }
                let source = clause.source().unwrap_or(Source::Output);
                prose.claims.push(Claim::new(token, value(gap, token)?, source));
                let may_number = clause.last == Some(Source::Output) && !stated;
                prose.announces = may_number.then_some(source);
                clause = Clause::default();
            } else if index == 0 && after.starts_with(' ') {
                leading = Some((gap, token));
            }
        }
        if prose.claims.is_empty() {
            match (leading, clause.source()) {
                // As in `9 (expected)`.
                (Some((gap, token)), Some(source)) if clause.adjacent => {
                    prose.claims.push(Claim::new(token, value(gap, token)?, source));
                }
                (_, source) => prose.announces = source.filter(|_| clause.adjacent),
            }
            prose.opens_case = clause.input || clause.sample && clause.source().is_none();
        }
        Ok(prose)
    }

    /// Whether it has any of the words that are known here.
    pub fn is_understood(&self) -> bool {
        !self.claims.is_empty() || self.announces.is_some() || self.opens_case
    }
}

/// The words since the last claim.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts about the words")]
struct Clause {
    best: Option<Source>,
    last: Option<Source>,
    mine: bool,
    /// Whether nothing but filler has followed the last label.
    adjacent: bool,
    /// Whether a word such as `input` has followed the last label.
    input: bool,
    sample: bool,
}

impl Clause {
    fn add(&mut self, word: Word) {
        self.adjacent &= word == Word::Filler;
        match word {
            Word::Label(source) => {
                self.mine |= source == Source::Own;
                self.best = self.best.max(Some(source));
                (self.last, self.adjacent, self.input) = (Some(source), true, false);
            }
            Word::Mine => self.mine = true,
            Word::Input => self.input = true,
            Word::Sample => self.sample = true,
            Word::Filler | Word::Other => {}
        }
    }

    fn source(&self) -> Option<Source> {
        self.best.map(|best| if self.mine && best < Source::Expected { Source::Own } else { best })
    }
}

/// What stands before the first known word or arrow.
pub(super) fn lead(text: &str) -> &str {
    let opens = |&(gap, token): &(&str, &str)| points(gap) || meaning(token) != Word::Other;
    let Some((gap, token)) = tokens(text).find(opens) else { return text };
    let before = &text[..offset(text, token)];
    if points(gap) { before.trim_end_matches([' ', '=', '-', '>']) } else { before }
}

/// Whether `tail`, which follows some cells, gives their answer.
pub(super) fn opens_with_claim(cells: &Cells<'_>, tail: &str) -> bool {
    let Some((gap, first)) = tokens(tail).next() else { return false };
    if is_number(first) {
        return points(gap) || tail.starts_with(' ') && lone_integer(cells, tail).is_some();
    }
    matches!(meaning(first), Word::Label(_) | Word::Mine)
        && Prose::read(tail).is_ok_and(|prose| !prose.claims.is_empty())
}

/// The numbers or rows after a label, as in `Input: 2 3` or `maze = ["S.", "CC"]`.
pub(super) fn after_label<'a>(cells: &Cells<'_>, text: &'a str) -> Option<&'a str> {
    let (label, rest) = text.split_once([':', '='])?;
    let (_, first) = cells.words(rest).next()?;
    let (mut known, mut named) = (false, false);
    for (_, token) in tokens(label).filter(|(_, token)| !is_number(token)) {
        match meaning(token) {
            Word::Label(_) => return None,
            Word::Input | Word::Sample => known = true,
            _ => named = true,
        }
    }
    let rows = Rows::find(cells, rest);
    let quoted = rest.trim_ascii_start().starts_with(['"', '\'', '[', '{']);
    let holds = if known {
        rows.is_some() || first.parse::<i64>().is_ok()
    } else {
        // After any other label, `10` or `...` is just text.
        let numbers = cells.words(rest).take(2).filter(|(_, word)| word.parse::<u32>().is_ok());
        let several = rows.is_some_and(|rows| quoted || rows.only(cells).is_none());
        named && (several || rows.is_none() && numbers.count() == 2)
    };
    (holds && (known || !cells.resemble_row(label, None))).then(|| rest.trim_ascii())
}
