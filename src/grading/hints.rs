//! Hints, which go a level deeper each time that they are asked for on the same fault.

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use similar::{ChangeTag, TextDiff};

use super::diagnostic::Diagnostics;
use super::grader::{Depth, Grader, examine};
use super::repair::{self, Budget};
use super::{causes, checklist, snapshots, stages};
use crate::course::Exercise;
use crate::language::source::Source;
use crate::model::hint::{Hint, Mend};
use crate::model::report::{DiffLine, Evidence, Report, Side};
use crate::model::story::Variable;
use crate::support::cache::Cache;
use crate::support::error::Result;
use crate::support::text;

/// The search for an edit ends after this long.
const SEARCH_TIME: Duration = Duration::from_secs(8);
/// Of the repairs that a search finds, so many are written into the file and graded.
const MOST_WRITTEN_OUT: usize = 3;

impl Grader<'_> {
    /// The level that comes after the last one given for this file, or 1 if its fault is another now.
    pub fn next_hint_level(&self, source: &Source, report: &Report) -> u8 {
        let given: Option<(String, u8)> = self.cache.get(&memory(source, report));
        let same_fault = given.filter(|(was, _)| *was == fault(source, report));
        same_fault.map_or(1, |(_, level)| level.saturating_add(1))
    }

    fn remember_hint(&self, source: &Source, report: &Report, level: u8) {
        self.cache.put(&memory(source, report), &(fault(source, report), level));
    }

    /// The file's report, and its hint with the level: the one `asked` for, or else the next. They
    /// share their builds. `before_search` is called if the hint will take a while.
    pub fn hint(
        &self,
        exercise: &Exercise,
        source: &Source,
        asked: Option<u8>,
        before_search: impl FnOnce(),
    ) -> Result<(Report, Option<(u8, Hint)>)> {
        // The first level needs no build of a file that has been graded.
        let built = LazyCell::new(|| self.open(exercise, source, true));
        let built = || built.as_ref().map_err(Clone::clone);
        let report = match self.recall(exercise, source)? {
            Some(known) => known,
            None => match built()? {
                Ok(built) => {
                    self.report(exercise, source, &examine(built, exercise, Depth::Causes)?)?
                }
                Err(failure) => self.report(exercise, source, &Err(failure.clone()))?,
            },
        };
        // A file that does not run, or that fails only a hidden case, has no fault to go deeper into.
        let (false, Some(evidence)) = (report.passed() || report.is_untouched(), &report.evidence)
        else {
            return Ok((report, None));
        };
        let level = asked.unwrap_or_else(|| self.next_hint_level(source, &report));
        let level = level.min(exercise.hint_levels());
        // What became of a hidden case could give that case away.
        let exercise = &exercise.without_hidden_cases();
        let hint = match (level, if level > 1 { built()?.as_ref().ok() } else { None }) {
            (2, Some(built)) => Hint::Values(values(built, exercise, evidence)?),
            (3.., Some(built)) => {
                before_search();
                self.mend(built, exercise, source)?
            }
            _ => checklist::of(exercise, source, &report).map_or(Hint::Question, Hint::Checklist),
        };
        self.remember_hint(source, &report, level);
        Ok((report, Some((level, hint))))
    }

    /// The search of the feedback comes first, so that no edit is lost which that has checked.
    fn mend(
        &self,
        diagnostics: &Diagnostics,
        exercise: &Exercise,
        source: &Source,
    ) -> Result<Hint> {
        let deadline = Instant::now() + SEARCH_TIME;
        let Ok(mut observed) = stages::mark(&diagnostics.session, exercise)? else {
            return Ok(Hint::NoEdit);
        };
        for budget in [Budget::at_once(), Budget::until(deadline)] {
            causes::find(diagnostics, exercise, &mut observed, budget)?;
            for repair in observed.seen.repairs.found.iter().take(MOST_WRITTEN_OUT) {
                let numbers = Vec::from_iter(repair.iter().map(|edit| edit.number));
                let mended = repair::written_out(&diagnostics.session, exercise, &numbers)?;
                if let Some(mend) = mended.and_then(|mended| self.difference(source, &mended)) {
                    return Ok(Hint::Edit(mend));
                }
            }
        }
        Ok(if observed.seen.met_the_clock { Hint::OutOfTime } else { Hint::NoEdit })
    }

    /// The lines that differ, each run of them with a line round it. `None` if none does.
    fn difference(&self, before: &Source, after: &Source) -> Option<Mend> {
        let diff = TextDiff::from_lines(&before.text, &after.text);
        let (mut lines, mut first) = (Vec::new(), None);
        for group in diff.grouped_ops(1) {
            lines.extend(first.map(|_| DiffLine { side: Side::Both, text: "…".to_owned() }));
            for op in &group {
                for change in diff.iter_changes(op) {
                    let side = match change.tag() {
                        ChangeTag::Equal => Side::Both,
                        ChangeTag::Delete => Side::Actual,
                        ChangeTag::Insert => Side::Expected,
                    };
                    if side != Side::Both {
                        first.get_or_insert(op.old_range().start as u32 + 1);
                    }
                    lines.push(DiffLine { side, text: text::visible(change.value().trim_end()) });
                }
            }
        }
        Some(Mend { place: before.cite(first?, self.locale), lines })
    }
}

/// The variables at the wrong step or, where the code did not make that one itself, at the last
/// step before it that it did.
fn values(
    diagnostics: &Diagnostics,
    exercise: &Exercise,
    evidence: &Evidence,
) -> Result<Option<(usize, Vec<Variable>)>> {
    let Ok(observed) = stages::mark(&diagnostics.session, exercise)? else { return Ok(None) };
    let mut cases = exercise.cases.iter().zip(&observed.seen.cases);
    let Some((case, run)) = cases.find(|(case, _)| case.input == evidence.input) else {
        return Ok(None);
    };
    let Some(build) = diagnostics.with_snapshots(&observed.seen)? else { return Ok(None) };
    let runner = diagnostics.session.runner(exercise, observed.start);
    let snapshots = snapshots::take(&build, &runner, case, run)?;
    let made = evidence.step.as_ref().map_or(run.steps.len(), |wrong| wrong.number);
    let mut steps = run.steps.iter().enumerate().take(made).rev();
    Ok(steps.find_map(|(at, step)| Some((at + 1, snapshots.get(&step.moment?)?.clone()))))
}

/// Where the cache keeps the last hint that was given for a file.
fn memory(source: &Source, report: &Report) -> String {
    let place = std::path::absolute(&source.path).unwrap_or_default();
    Cache::key(&("hint", place.to_string_lossy(), &report.exercise))
}

/// What tells a fault from another. It has no line's number, which any edit above it would change.
fn fault(source: &Source, report: &Report) -> String {
    let names = Vec::from_iter(report.diagnoses.iter().map(|diagnosis| &diagnosis.id));
    let shown = report.evidence.as_ref().map(|evidence| {
        let step = evidence.step.as_ref().map(|step| step.number);
        // With no step to go by, the code at fault tells two crashes apart.
        let line = if step.is_none() { evidence.line } else { None };
        let code =
            line.and_then(|line| source.line(source.line_at(evidence.file.as_deref(), line)));
        (&evidence.kind, &evidence.input, step, code.map(str::trim))
    });
    Cache::key(&(names, shown))
}
