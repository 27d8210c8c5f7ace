//! The parts of a report that depend on where its file lies, and so are never cached.

use std::path::Path;

use crate::course::Course;
use crate::language::source::Source;
use crate::model::part::Part;
use crate::model::report::{Cell, Excerpt, Report};
use crate::support::text;

/// Gives each line of the joined text its file, and its number there.
pub fn addressed(mut report: Report, source: &Source) -> Report {
    let excerpts = report.evidence.as_ref().map_or(&[][..], |evidence| &evidence.excerpts);
    for cause in &mut report.causes {
        let shown = excerpts.iter().find(|excerpt| excerpt.line == cause.line);
        cause.columns = shown.and_then(|excerpt| underlined(excerpt, source));
    }
    for (file, line) in report.places() {
        let (name, number) = source.locate(*line);
        (*file, *line) = (Some(name.to_owned()), number);
    }
    let cell = |part: &Part| Some(Cell { cell: part.cell?, first_line: part.heading + 1 });
    let cells = source.parts.iter().filter_map(cell).collect();
    let files = source.files().map(|part| part.shown.clone()).collect();
    Report { file: source.name.clone(), files, cells, ..report }
}

/// The command that replays the file's search, if that is worth watching. `course_flag` is the
/// `--exercises` that it needs.
pub fn replay_command(
    course: &Course,
    course_flag: Option<&Path>,
    report: &Report,
    source: &Source,
) -> Option<String> {
    let searched =
        report.cases.iter().any(|case| case.actual.placements.is_some_and(|count| count > 0));
    let has_wrong_step = report.evidence.as_ref().is_some_and(|evidence| evidence.step.is_some());
    if report.passed() || !(searched || has_wrong_step) {
        return None;
    }
    let (id, mut command) =
        (report.exercise.as_str(), format!("grade replay {}", quoted(&source.path)));
    if course.exercises_of(&source.path) != [id] {
        command += &format!(" --exercise {id}");
    }
    if let Some(folder) = course_flag {
        command += &format!(" --exercises {}", quoted(&folder.to_string_lossy()));
    }
    Some(command + " --out replay.html")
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
    match shlex::try_quote(&path) {
        Ok(quoted) if text::one_line(&path) == path => quoted.into(),
        _ => "FILE".to_owned(),
    }
}
