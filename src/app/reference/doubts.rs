//! Why a program that differs from a puzzle file's reference may be right all the same.

use super::answers::Judge;
use crate::campaign::guess::{Departures, Guess};
use crate::input::Input;
use crate::puzzle::Answer;
use crate::support::error::{Error, Result};
use crate::support::words::excerpt;

impl Judge {
    pub fn guess(&self) -> Option<&Guess> {
        self.guess.as_ref()
    }

    /// There are none unless the format is a guess.
    pub fn departures(&self, input: &Input, expected: &Answer) -> Departures {
        self.guess().map(|guess| guess.departures(input, Some(expected))).unwrap_or_default()
    }

    /// Whether the format is a guess, and the reference changes its answer to this input. Such an input
    /// is probably illegal.
    pub fn is_unstable(&self, input: &Input, expected: &Answer) -> Result<bool> {
        match self.guess().map(|_| self.confirm(input, expected)) {
            Some(Err(Error::Interrupted)) => Err(Error::Interrupted),
            confirmed => Ok(confirmed.is_some_and(|confirmed| confirmed.is_err())),
        }
    }

    /// Whether a reference program's answer is `got` cut to 32 or 64 bits. Then the true answer is
    /// past any bound that the accepted reference counted on.
    pub fn has_overflowed(&self, expected: &Answer, got: &Answer) -> bool {
        self.programs.is_some() && is_wrapped(expected, got)
    }

    /// Why a failure may be the puzzle's and not the program's.
    pub fn caveat(&self, input: &Input, got: Option<&Answer>, right: &Answer) -> Option<String> {
        let reference = self.reference_source()?.display();
        let uncertified = got.map(|got| {
            let (got, right) = (excerpt(&got.line()), excerpt(&right.line()));
            format!("Neither answer is certified, so either may be wrong: this program prints {got}, and the reference {reference} prints {right}.")
        });
        let inferred = self.guess().map(|_| {
            let unlike = self.departures(input, right).sentence();
            let unlike = unlike.as_deref().unwrap_or("It is like the samples in all that gridiff can see.");
            format!("The format was inferred from samples, so check that the statement allows this input. {unlike}")
        });
        uncertified.into_iter().chain(inferred).reduce(|first, second| format!("{first} {second}"))
    }
}

fn is_wrapped(short: &Answer, long: &Answer) -> bool {
    let wraps = |(short, long): (&str, &str)| {
        let low = long
            .chars()
            .try_fold(0_u32, |low, it| Some(low.wrapping_mul(10).wrapping_add(it.to_digit(10)?)));
        // An unsigned -1 is a mistake of the program's own.
        let short = short.parse::<i128>().ok().filter(|&short| short != -1)?;
        Some(
            long.parse::<i128>().ok().is_none_or(|long| long > short.max(i32::MAX.into()))
                && low? == short as u32,
        )
    };
    short.words().count() == long.words().count()
        && short.words().zip(long.words()).all(|pair| pair.0 == pair.1 || wraps(pair) == Some(true))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_longer_number_with_the_same_low_bits_shows_an_overflow() {
        let wrapped = |short: &str, long: &str| is_wrapped(&Answer::new(short), &Answer::new(long));
        assert!(wrapped("5", "4294967301"));
        assert!(wrapped("#1 -2147483648", "#1 2147483648"));
        assert!(wrapped("7", &format!("1{}7", "0".repeat(60))));
        for (short, long) in
            [("5", "4294967302"), ("4294967301", "5"), ("-1", "4294967295"), ("5", "05"), ("5", "")]
        {
            assert!(!wrapped(short, long), "{short} {long}");
        }
    }
}
