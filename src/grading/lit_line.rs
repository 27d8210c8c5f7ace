//! The line that a replay lights at the fault, and what that line read there.

use std::cmp::Reverse;

use itertools::Itertools;

use super::snapshots::Passage;
use crate::language::source::Source;
use crate::model::report::{CaseVerdict, Report};
use crate::model::steps::Square;
use crate::model::story::{Frame, FrameKind, Story};

/// The first cause. It was found on one case, and says nothing of the others.
pub struct LitLine<'a> {
    input: &'a str,
    pub line: u32,
}

impl<'a> LitLine<'a> {
    pub fn of(report: &'a Report, source: &Source) -> Option<Self> {
        let cause = report.causes.first()?;
        let line = source.line_at(cause.file.as_deref(), cause.line);
        Some(Self { input: &report.evidence.as_ref()?.input, line })
    }

    /// The cause of a crash or a hang is not that of a wrong step before it.
    pub fn is_of_wrong_step(&self, story: &Story) -> bool {
        let broken_off = [CaseVerdict::Crash, CaseVerdict::Timeout, CaseVerdict::Limit];
        let has_ended = story.row.as_ref().is_some_and(|row| !broken_off.contains(&row.verdict));
        story.input == self.input && story.wrong.is_some() && has_ended
    }

    /// Lights it at the wrong step, or else at an end that has no line of its own.
    pub fn light(&self, story: &mut Story) {
        let is_of_wrong_step = self.is_of_wrong_step(story);
        match (&mut story.wrong, story.frames.last_mut()) {
            (Some((_, evidence)), _) if is_of_wrong_step => evidence.line = Some(self.line),
            (_, Some(end))
                if story.input == self.input && end.kind == FrameKind::Ended && end.line == 0 =>
            {
                end.line = self.line;
            }
            _ => {}
        }
    }
}

/// The passage of the line in which it dealt with the square of the wrong step.
pub fn at_wrong_step<'a>(story: &Story, passages: &'a [Passage]) -> Option<&'a Passage> {
    // A search that makes tries checks a piece after its probe, and any other before.
    let makes_tries = story.frames.iter().any(|frame| frame.kind == FrameKind::Tried);
    let lags = if makes_tries { [1, 0] } else { [0, 1] };
    let mut readers = lags.map(|lag| Reader::learn(&story.frames, passages, lag));
    readers.sort_by_key(|reader| Reverse(reader.evidence));
    let mut likeliest = readers.iter().filter(|reader| reader.evidence == readers[0].evidence);
    likeliest.find_map(|reader| as_read_by(reader, story, passages))
}

fn as_read_by<'a>(reader: &Reader, story: &Story, passages: &'a [Passage]) -> Option<&'a Passage> {
    let (at, evidence) = story.wrong.as_ref()?;
    let wrong = evidence.step.as_ref()?;
    // A piece that went down has its moment. Only both its numbers tell a square that was passed over.
    let needed = match story.frames.get(*at)?.moment {
        None => [true, true],
        Some(_) if reader.evidence > 0 => [false, true],
        Some(_) => [!reader.holders[0].is_empty(), false],
    };
    let fit = |passage: &Passage| {
        let hits = reader.hits(passage, wrong.square);
        let is_of_square = needed.iter().zip(hits).all(|(is_needed, hits)| !is_needed || hits > 0);
        is_of_square.then_some(hits[0] + hits[1])
    };
    let (before, from_there) = story.frames.split_at(*at);
    let after = |frame: &Frame| Some(frame.moment? + reader.lag + 1);
    let start = before.iter().rev().find_map(after).unwrap_or(0);
    let end = from_there.iter().find_map(after).unwrap_or(u32::MAX);
    let between = passages.iter().filter(|passage| (start..end).contains(&passage.moment));
    let scored = between.filter_map(|passage| Some((fit(passage)?, passage)));
    let best = Vec::from_iter(scored.max_set_by_key(|(fit, _)| *fit).into_iter().map(|(_, at)| at));
    wrong.culprit.and_then(|culprit| turn_at(culprit.row, &best)).or(best.last().copied())
}

/// Where the line is in a loop over the pieces that stand, the turn that looked at this row.
fn turn_at<'a>(row: i32, turns: &[&'a Passage]) -> Option<&'a Passage> {
    let mut names = turns.first()?.variables.iter().map(|(name, _)| name);
    let counter = names.find(|name| !turns.iter().map(|turn| number(turn, name)).all_equal())?;
    turns.iter().copied().find(|turn| number(turn, counter) == Some(row.into()))
}

fn number(passage: &Passage, name: &str) -> Option<i64> {
    passage.variables.iter().find(|(known, _)| known == name)?.1.parse().ok()
}

/// A variable that holds a row or a column, and the number from which it counts.
type Holder<'a> = (&'a str, i64);

/// Tells which square a passage is about.
struct Reader<'a> {
    /// How many probes after its piece's the line runs.
    lag: u32,
    /// Those of the row, and those of the column.
    holders: [Vec<Holder<'a>>; 2],
    /// At how many placements the column's were right.
    evidence: usize,
}

impl<'a> Reader<'a> {
    /// The holders are the variables that most often have the numbers of the piece that goes down.
    fn learn(frames: &[Frame], passages: &'a [Passage], lag: u32) -> Self {
        let beside = |frame: &Frame| {
            let moment = frame.moment? + lag;
            let from = |moment: u32| passages.partition_point(|passage| passage.moment < moment);
            let then = &passages[from(moment)..from(moment + 1)];
            Some((frame.square, if lag == 0 { then.last()? } else { then.first()? }))
        };
        let samples = Vec::from_iter(frames.iter().filter(|at| at.goes_down()).filter_map(beside));
        let variables = samples.iter().take(1).flat_map(|(_, passage)| &passage.variables);
        let all =
            Vec::from_iter(variables.map(|(name, _)| name.as_str()).cartesian_product([0, 1]));
        let [(rows, _), (columns, evidence)] = [0, 1].map(|side| {
            let hits = |holder: &Holder| {
                let is_hit = |(square, passage): &&(Square, &Passage)| {
                    holds(passage, *holder, *square, side)
                };
                samples.iter().filter(is_hit).count()
            };
            let best = all.iter().copied().max_set_by_key(hits);
            let most = best.first().map_or(0, hits);
            if most * 2 > samples.len() { (best, most) } else { (Vec::new(), 0) }
        });
        Self { lag, holders: [rows, columns], evidence }
    }

    /// How many holders have the square's row, and how many its column.
    fn hits(&self, passage: &Passage, square: Square) -> [usize; 2] {
        [0, 1].map(|side| {
            self.holders[side]
                .iter()
                .filter(|holder| holds(passage, **holder, square, side))
                .count()
        })
    }
}

/// `side` is 0 for the row, and 1 for the column.
fn holds(passage: &Passage, (name, first): Holder, square: Square, side: usize) -> bool {
    number(passage, name) == Some(i64::from([square.row, square.col][side]) + first)
}
