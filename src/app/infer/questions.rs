//! Asks the user for what samples cannot show.

use std::fmt::Write;

use super::reading::Part;
use super::shape::{Heading, Shape};
use super::statement::Limit;
use crate::input::Framing;
use crate::support::error::Result;
use crate::support::words::excerpt;

/// Shows a text, and gives the line that the user types; `None` once there is no more.
pub(crate) type Ask<'a> = &'a dyn Fn(&str) -> Result<Option<String>>;

/// The rows of a table that are shown.
const MOST_ROWS: usize = 6;

/// `None` if the user does not know.
pub(super) fn which(
    ask: Ask<'_>,
    heading: &Heading,
    rivals: &[Shape<'_, '_>],
) -> Result<Option<usize>> {
    let mut question = "The samples can be read in several ways.\n".to_owned();
    for (shape, number) in rivals.iter().zip(1..) {
        _ = write!(question, "\n{number}:\n{}", marked_sample(heading, shape));
    }
    question += "\nWhich does the statement mean? Type its number, or Enter if you cannot tell: ";
    let number = ask(&question)?.and_then(|line| line.trim().parse::<usize>().ok());
    Ok(number.filter(|number| (1..=rivals.len()).contains(number)).map(|number| number - 1))
}

/// Adds the limits, the promises and the confirmation to the heading.
pub(super) fn complete(ask: Ask<'_>, heading: &mut Heading, shape: &Shape<'_, '_>) -> Result<()> {
    let seen = shape.write(heading).seen;
    let mut before = format!(
        "The first sample is read like this:\n{}\nType each range of the statement as MIN..MAX, or Enter if you cannot tell.\n",
        marked_sample(heading, shape)
    );
    for limit in &seen {
        while heading.statement.range_of(&limit.name).is_none() {
            let question = format!(
                "{}{} ({} in the samples): ",
                std::mem::take(&mut before),
                limit.name,
                limit.words()
            );
            let Some(line) = ask(&question)? else { return Ok(()) };
            if line.trim().is_empty() {
                break;
            }
            let given = format!("{}={line}", limit.name)
                .parse::<Limit>()
                .map_err(|_| "Type it like 1..100".to_owned());
            match given
                .and_then(|given| given.check(&seen).map(|()| given).map_err(|why| why.to_string()))
            {
                Ok(given) => heading.statement.limits.push(given),
                Err(why) => before = format!("{why}.\n"),
            }
        }
    }
    let affirms = |question: String| -> Result<bool> {
        let line = ask(&format!("{question} [y/N] "))?;
        Ok(line.is_some_and(|line| ["y", "yes"].contains(&&*line.trim().to_lowercase())))
    };
    // One promise may be what makes another possible.
    while let Some((key, rule)) = shape
        .write(heading)
        .promises
        .into_iter()
        .find(|(key, _)| heading.statement.promises.iter().all(|(asked, _)| asked != key))
    {
        let holds = affirms(format!("In every sample, {rule}. Does the statement promise that?"))?;
        heading.statement.promises.push((key, holds));
    }
    if heading.doubts.is_empty()
        && seen.iter().all(|limit| heading.statement.range_of(&limit.name).is_some())
    {
        let rules = shape.write(heading).assumptions.join(" ");
        let question = "Is that all right, and does the statement promise nothing else?";
        heading.statement.is_confirmed =
            affirms(format!("{rules}\n{question}").trim_start().to_owned())?;
    }
    Ok(())
}

/// The first case, with what each line is taken for beside it.
fn marked_sample(heading: &Heading, shape: &Shape<'_, '_>) -> String {
    let (reading, layout) = (shape.reading, shape.write(heading).layout);
    let (mut lines, mut marked) = (reading.texts[0].lines(), Vec::new());
    if reading.framing == Some(Framing::Counted) {
        marked.extend(lines.next().map(|line| (line, "cases".to_owned())));
    }
    for (part, (name, table)) in layout.into_iter().zip(&reading.inputs[0][0].tables).enumerate() {
        let length = if reading.is_call || matches!(reading.parts[part], Part::Numbers(_)) {
            1
        } else {
            table.len()
        };
        let words = reading.record(part).map(|record| {
            let word = |(word, number): (Option<String>, usize)| {
                word.unwrap_or_else(|| format!("{name}_{number}"))
            };
            format!(
                "{name} of: {}",
                record.words.into_iter().zip(1..).map(word).collect::<Vec<_>>().join(" ")
            )
        });
        let mut name = words.unwrap_or(name);
        let own: Vec<_> = lines.by_ref().take(length).collect();
        marked.extend(own.iter().take(MOST_ROWS).map(|line| (*line, std::mem::take(&mut name))));
        marked.extend((own.len() > MOST_ROWS).then(|| ("...", String::new())));
    }
    let width = marked.iter().map(|(line, _)| excerpt(line).len()).max().unwrap_or(0);
    let line = |(line, mark): &(&str, String)| {
        format!("  {:width$}  {}{mark}", excerpt(line), if mark.is_empty() { "" } else { "<- " })
            .trim_end()
            .to_owned()
            + "\n"
    };
    let counting = (reading.coordinates() > 0)
        .then(|| format!("  with coordinates from {}\n", reading.counting.origin));
    marked.iter().map(line).chain(counting).collect()
}
