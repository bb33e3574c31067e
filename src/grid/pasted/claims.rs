//! The cases found so far, and which of them each claimed answer belongs to.

use super::Pasted;
use super::text::{Fault, offset};
use crate::grid::Grid;

/// Whose answer a claim is. Of several for one grid, the last kind here is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    /// What the writer's program printed.
    Own,
    /// A number with no word about it.
    Bare,
    Output,
    Answer,
    Expected,
}

#[derive(Clone, Copy)]
pub(super) struct Claim<'a> {
    at: &'a str,
    value: i64,
    source: Source,
    /// Whether it could be a damaged row, so that it has to be credible as an answer.
    like_row: bool,
}

impl<'a> Claim<'a> {
    pub fn new(at: &'a str, value: i64, source: Source) -> Self {
        Self { at, value, source, like_row: false }
    }

    /// A number on a line of its own.
    pub fn bare(at: &'a str, value: i64, like_row: bool) -> Self {
        Self { at, value, source: Source::Bare, like_row }
    }
}

/// Whether a number could be somebody's answer, right or wrong, for a grid of so many cells.
pub(super) fn is_credible(value: i64, cells: usize) -> bool {
    value <= cells.max(99) as i64
}

pub(super) fn row_or_claim(at: &str) -> Fault<'_> {
    Fault::ambiguity(
        at,
        "this number could be a row or an answer; if an answer, write `answer:` first",
    )
}

pub(super) struct Ledger<'a> {
    /// The text from the last case's start on, and that line's number.
    place: (&'a str, usize),
    cases: Vec<Pasted>,
    /// The claims since the last grid.
    loose: Vec<Claim<'a>>,
    /// The claims before the last grid and on its own lines.
    held: Vec<Claim<'a>>,
    /// How many of `loose` came before the last rule or heading.
    divide: Option<usize>,
    /// Whether the last grid's claim came before it, as the next one's then will.
    claims_lead: bool,
}

impl<'a> Ledger<'a> {
    /// How many claims may follow a grid, beyond one for each case.
    const SPARE_CLAIMS: usize = 64;

    pub fn new(text: &'a str) -> Self {
        let (cases, loose, held) = (Vec::new(), Vec::new(), Vec::new());
        Self { place: (text, 1), cases, loose, held, divide: None, claims_lead: false }
    }

    pub fn last_grid(&self) -> Option<&Grid> {
        self.cases.last().map(|case| &case.grid)
    }

    /// Notes a claim on a line of its own.
    pub fn claim(&mut self, claim: Claim<'a>) -> Result<(), Fault<'a>> {
        if self.loose.len() > self.cases.len() + Self::SPARE_CLAIMS {
            return Err(Fault::new(claim.at, "there are far more answers than grids"));
        }
        self.loose.push(claim);
        Ok(())
    }

    /// Forgets the last claim, which has turned out to be the number of a heading.
    pub fn retract(&mut self) {
        self.loose.pop();
    }

    /// Notes a rule or a heading: claims after it go with the next grid.
    pub fn divide(&mut self) {
        // The first to follow a claim counts, for there may be a rule above the claim too.
        if self.divide.is_none_or(|before| before == 0 && !self.leads()) {
            self.divide = Some(self.loose.len());
        }
    }

    fn leads(&self) -> bool {
        self.cases.is_empty() || self.claims_lead
    }

    /// Adds the case that starts at `at`, with the claims on its own lines.
    pub fn push(&mut self, at: &'a str, grid: Grid, own: &[Claim<'a>]) -> Result<(), Fault<'a>> {
        let behind = match self.divide.take() {
            _ if self.cases.is_empty() => 0,
            Some(before) => before,
            None if self.claims_lead => 0,
            None => self.loose.len(),
        };
        self.held.extend(self.loose.drain(..behind));
        self.close()?;
        // Two could be a header that lost its shape, and the grid would go unchecked.
        if let Some(second) = self.loose.iter().filter(|claim| claim.source == Source::Bare).nth(1)
        {
            return Err(Fault::new(second.at, "this number is neither a header nor an answer"));
        }
        self.claims_lead = !self.loose.is_empty();
        self.held.append(&mut self.loose);
        self.held.extend(own);
        let (passed, rest) = self.place.0.split_at(offset(self.place.0, at));
        self.place = (rest, self.place.1 + passed.matches('\n').count());
        self.cases.push(Pasted { grid, claim: None, line: self.place.1 });
        Ok(())
    }

    fn close(&mut self) -> Result<(), Fault<'a>> {
        if let Some(case) = self.cases.last_mut() {
            case.claim = choose(&self.held, &case.grid)?;
        }
        self.held.clear();
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<Pasted>, Fault<'a>> {
        let unclaimed = self.held.is_empty() && self.cases.iter().all(|case| case.claim.is_none());
        let alike = self.loose.windows(2).all(|pair| pair[0].source == pair[1].source);
        if unclaimed && alike && self.loose.len() == self.cases.len() {
            // All the inputs, then all the outputs.
            for (case, claim) in self.cases.iter_mut().zip(&self.loose) {
                case.claim = choose(&[*claim], &case.grid)?;
            }
        } else {
            self.held.append(&mut self.loose);
            self.close()?;
        }
        Ok(self.cases)
    }
}

/// The claim that is most meant as the right answer.
fn choose<'a>(claims: &[Claim<'a>], grid: &Grid) -> Result<Option<i64>, Fault<'a>> {
    let best = claims.iter().map(|claim| claim.source).max();
    // One as wide as the grid must be the one that is kept, or a row might go unnoticed.
    let holds = |claim: &Claim| {
        (Some(claim.source) == best || claim.at.len() != grid.cols())
            && is_credible(claim.value, grid.cells().len())
    };
    if let Some(claim) = claims.iter().find(|claim| claim.like_row && !holds(claim)) {
        return Err(row_or_claim(claim.at));
    }
    let mut rivals = claims.iter().filter(|claim| Some(claim.source) == best);
    let Some(first) = rivals.next() else { return Ok(None) };
    match rivals.find(|claim| claim.value != first.value) {
        None => Ok(Some(first.value)),
        Some(Claim { at, value, .. }) => {
            let cause = format!("two answers for one grid, {} and {value}; keep one", first.value);
            Err(Fault::new(at, cause))
        }
    }
}
