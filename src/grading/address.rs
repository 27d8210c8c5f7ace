//! The parts of a report that depend on where its file lies, and so are never cached.

use super::Grader;
use crate::language::source::Source;
use crate::model::part::Part;
use crate::model::report::{Cell, Excerpt, Report};
use crate::support::text;

impl Grader<'_> {
    pub(super) fn addressed(&self, mut report: Report, source: &Source) -> Report {
        let searched =
            report.cases.iter().any(|case| case.actual.placements.is_some_and(|count| count > 0));
        let has_wrong_step =
            report.evidence.as_ref().is_some_and(|evidence| evidence.step.is_some());
        let is_worth_watching = (searched || has_wrong_step) && !report.passed();
        let replay = is_worth_watching.then(|| self.replay_command(&report.exercise, &source.path));
        let excerpts = report.evidence.as_ref().map_or(&[][..], |evidence| &evidence.excerpts);
        for cause in &mut report.causes {
            let shown = excerpts.iter().find(|excerpt| excerpt.line == cause.line);
            cause.columns = shown.and_then(|excerpt| underlined(excerpt, source));
        }
        for (file, line) in report.places() {
            let (own, number) = source.locate(*line);
            (*file, *line) = (Some(own.to_owned()), number);
        }
        let cell = |part: &Part| Some(Cell { cell: part.cell?, first_line: part.heading + 1 });
        let cells = source.parts.iter().filter_map(cell).collect();
        let files = source.files().map(|part| part.shown.clone()).collect();
        Report { file: source.name.clone(), files, replay, cells, ..report }
    }

    fn replay_command(&self, id: &str, path: &str) -> String {
        let mut command = format!("grade replay {}", quoted(path));
        if self.course.exercises_of(path) != [id] {
            command += &format!(" --exercise {id}");
        }
        if let Some(course) = self.course_flag {
            command += &format!(" --exercises {}", quoted(&course.to_string_lossy()));
        }
        command + " --out replay.html"
    }
}

/// Where an excerpt's underline lies in the file's own line, in characters from 1.
fn underlined(excerpt: &Excerpt, source: &Source) -> Option<[usize; 2]> {
    let (line, (start, width)) = (source.line(excerpt.line)?, excerpt.underline?);
    let before = line[..line.find(excerpt.text.trim_end_matches('…'))?].chars().count();
    let column = |at| before + excerpt.text[..text::offset(&excerpt.text, at)].chars().count() + 1;
    Some([column(start), column(start + width)])
}

/// One word to a shell. A name with a control character in it cannot be shown as one.
fn quoted(path: &str) -> String {
    let path = if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
    if path.chars().all(|c| c.is_alphanumeric() || "._-/".contains(c)) {
        return path;
    }
    let quoted = shlex::try_quote(&path).ok().filter(|_| text::one_line(&path) == path);
    quoted.map_or_else(|| "FILE".to_owned(), Into::into)
}
