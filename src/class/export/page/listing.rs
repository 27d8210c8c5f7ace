//! As much of a source as the page shows: all of a short one, and of a long one, the lines that
//! are nearest to those that the feedback blames. The folder `sources` has all of it.

use serde::Serialize;

use crate::language::source::Source;
use crate::model::report::Report;
use crate::support::text;

const MOST_BYTES: usize = 20_000;
const LONGEST_LINE: usize = 500;

/// Lines are counted from 1, through all the parts of the source.
#[derive(Serialize)]
pub struct Listing {
    runs: Vec<Run>,
    lines: usize,
    causes: Vec<u32>,
    /// The lines at which a project's files start.
    headings: Vec<u32>,
}

/// Lines that follow one another.
#[derive(Serialize)]
struct Run {
    first: usize,
    text: String,
}

pub fn of(source: &Source, report: &Report) -> Listing {
    let blamed = report.causes.iter().map(|cause| (cause.file.as_deref(), cause.line));
    let causes: Vec<u32> =
        blamed.chain(report.place()).map(|(file, line)| source.line_at(file, line)).collect();
    let whole = text::visible(&source.text);
    let lines: Vec<String> =
        whole.trim_end().lines().map(|line| text::clip(line, LONGEST_LINE)).collect();

    let distance = |at: usize| causes.iter().map(|line| (at + 1).abs_diff(*line as usize)).min();
    let mut kept: Vec<usize> = (0..lines.len()).collect();
    kept.sort_by_key(|at| distance(*at));
    let mut bytes = 0;
    kept.retain(|at| {
        bytes += lines[*at].len() + 1;
        bytes <= MOST_BYTES
    });
    kept.sort_unstable();

    let run = |places: &[usize]| Run {
        first: places[0] + 1,
        text: lines[places[0]..][..places.len()].join("\n"),
    };
    Listing {
        runs: kept.chunk_by(|one, next| one + 1 == *next).map(run).collect(),
        lines: lines.len(),
        causes,
        headings: source.parts.iter().map(|part| part.heading).collect(),
    }
}
