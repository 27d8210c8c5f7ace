//! One run whose output is for a person to read.

use std::fs::File;

use super::Runner;
use super::built::{self, Built, EntryMode};
use super::wire::Records;
use crate::course::{Case, Exercise};
use crate::model::custom_run::Printed;
use crate::model::observation::Recording;
use crate::sandbox::head;
use crate::support::error::Result;
use crate::support::text;

impl Runner {
    /// Runs any case, and gives what it printed and what it wrote as errors.
    pub fn run_aloud(
        &self,
        built: &Built,
        exercise: &Exercise,
        entry_mode: EntryMode,
        case: &Case,
    ) -> Result<(Recording, [Printed; 2])> {
        let mut job = built::job(&built.program, entry_mode, exercise, case);
        // What waits in a buffer would be lost in a crash or a time-out.
        job.env.push(("GRADE_FLUSH".into(), "1".into()));
        let outcome = self.sandbox.run(&job)?;
        let streams = &outcome.streams;
        let records = Records::read(&streams.channel, built::most_steps(exercise), &case.answer);
        let printed = [&streams.stdout, &streams.stderr].map(printed);
        Ok((records.into_recording(&outcome, exercise), printed))
    }
}

fn printed(stream: &File) -> Printed {
    let mut bytes = head(stream, Printed::MOST_BYTES as u64 + 1);
    let is_cut = bytes.len() > Printed::MOST_BYTES;
    bytes.truncate(Printed::MOST_BYTES);
    Printed { text: text::visible(&text::from_bytes(&bytes).replace("\r\n", "\n")), is_cut }
}
