//! The parts of a report that depend on where its file lies, and so are never cached.

use super::Grader;
use crate::language::source::Source;
use crate::model::report::Report;
use crate::support::{naming, text};

impl Grader<'_> {
    pub(super) fn addressed(&self, report: Report, source: &Source) -> Report {
        let searched =
            report.cases.iter().any(|case| case.actual.placements.is_some_and(|count| count > 0));
        let has_wrong_step =
            report.evidence.as_ref().is_some_and(|evidence| evidence.step.is_some());
        let is_worth_watching = (searched || has_wrong_step) && !report.passed();
        let replay = is_worth_watching.then(|| self.replay_command(&report.exercise, &source.path));
        Report { file: source.name.clone(), replay, cells: source.cells.clone(), ..report }
    }

    fn replay_command(&self, id: &str, path: &str) -> String {
        let mut command = format!("grade replay {}", quoted(path));
        if naming::exercises_of(path, &self.course.ids()) != [id] {
            command += &format!(" --exercise {id}");
        }
        if let Some(course) = self.course_flag {
            command += &format!(" --exercises {}", quoted(&course.to_string_lossy()));
        }
        command + " --out replay.html"
    }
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
