//! Writes a reading as a puzzle file that reaches well past the samples, with a comment on each guess.

mod cells;
mod file;
mod input;

use file::{File, Written};

use super::reading::Misfit;
use super::shape::{Heading, Shape};
use crate::input::file::Description;

impl Shape<'_, '_> {
    pub fn write(&self, heading: &Heading) -> Written {
        let mut file = File { written: Written::default(), heading, shape: self };
        file.written.text += "\n[input]\n";
        file.input();
        file.written.text += "\n[cells]\n";
        file.cells();
        file.output_and_limits();
        // Its `stated` lists what the tables have used.
        let tables = std::mem::take(&mut file.written.text);
        file.heading();
        file.written.text += &tables;
        file.written
    }

    /// Its file, if that is sound, and each sample as a judge gives it by that file.
    pub fn describe(&self, heading: &Heading) -> Result<(Description, Vec<String>), Misfit> {
        // The user has never seen this text, so its line would tell nothing.
        let cause =
            |why: String| why.split_once(": ").map_or(why.clone(), |(_, cause)| cause.into());
        let file = Description::parse(&self.write(heading).text)
            .map_err(|why| Misfit { cause: cause(why), ..Misfit::default() })?;
        let without_gaps = file.format.without_blank_lines();
        let text = |(sample, text): (usize, &String)| {
            let input = without_gaps.parse_input(text);
            let input =
                input.map_err(|error| Misfit { sample, line: 0, cause: error.to_string() })?;
            Ok(file.format.write_input(&input))
        };
        let texts = self.reading.texts.iter().enumerate().map(text).collect::<Result<_, _>>()?;
        Ok((file, texts))
    }
}
