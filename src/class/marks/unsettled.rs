//! Gathers the review lines that the policy has not settled: the class's first, then each student's.
//! One event is one line, however many students it reaches.

use super::row::Row;
use crate::class::model::{About, Doubt, Line, grouped};
use crate::class::people::Class;
use crate::class::policy::Policy;
use crate::support::catalogue::Locale;

/// A doubt of one student's.
struct Open<'a> {
    row: &'a Row<'a>,
    doubt: &'a Doubt,
    /// Empty where it is about no one exercise.
    exercise: &'a str,
    /// The path and the team of the file that was graded for that.
    file: Option<(&'a str, Option<&'a str>)>,
}

/// Equal for the doubts that share a line.
#[derive(PartialEq, Eq, Hash)]
enum Event<'a> {
    /// By the key of the line's message.
    Listed(&'static str),
    /// By the team, the exercise and what is said.
    OfTeam(&'a str, &'a str, String),
}

/// `of_uploads` are the doubts on handing back, each with its row if it is one's.
pub fn lines(
    class: &Class,
    rows: &[Row],
    of_uploads: &[(Option<usize>, Doubt)],
    policy: &Policy,
    locale: Locale,
) -> Vec<Line> {
    let (mut of_class, mut of_students) = (Vec::from_iter(&class.doubts), Vec::new());
    for (row, doubt) in of_uploads {
        match row {
            Some(at) => of_students.push(Open { row: &rows[*at], doubt, exercise: "", file: None }),
            None => of_class.push(doubt),
        }
    }
    of_students.extend(rows.iter().flat_map(Open::all));
    of_students.retain(|open| policy.leaves_open(open.doubt, open.row.student.rule.as_deref()));

    // Where nobody has a time or a deadline, that is one fault, and not one for each student.
    let mut files = class.students.iter().flat_map(|student| &student.files);
    let is_timed = files.any(|file| file.claim.time.is_some());
    let is_everyones = |open: &mut Open| {
        *open.doubt == Doubt::NoTime && !(is_timed && policy.due(open.exercise).is_some())
    };
    if of_students.extract_if(.., is_everyones).count() > 0 {
        of_class.push(&Doubt::NoTime);
    }

    of_class.retain(|doubt| policy.leaves_open(doubt, None));
    let mut lines = Vec::from_iter(of_class.iter().map(|one| one.line(About::Class, "", locale)));
    let events = grouped(of_students, |open| open.shared_event(locale));
    lines.extend(events.iter().map(|all| line(all, locale)));
    lines.sort_by_key(|line| !line.student.is_empty());
    lines
}

fn line(all: &[Open], locale: Locale) -> Line {
    let Open { row, doubt, exercise, .. } = all[0];
    match all[0].shared_event(locale) {
        Some(Event::Listed(_)) => {
            let entries = all.iter().filter_map(|open| open.entry(locale)).collect();
            doubt.line(About::Listed(entries), "", locale)
        }
        Some(Event::OfTeam(name, ..)) if all.len() > 1 => {
            let members = all.iter().map(|open| open.row.label.shown.as_str()).collect();
            doubt.line(About::Team { name, members }, exercise, locale)
        }
        _ => doubt.line(About::Student(&row.label.shown), exercise, locale),
    }
}

impl<'a> Open<'a> {
    fn all(row: &'a Row) -> Vec<Self> {
        let general = row.student.doubts.iter();
        let mut all =
            Vec::from_iter(general.map(|doubt| Self { row, doubt, exercise: "", file: None }));
        for mark in &row.marks {
            let file = mark.file.map(|file| (&*file.entry.path, file.claim.team.as_deref()));
            for doubt in &mark.doubts {
                // One wrong date is one line, for however many exercises it was given.
                let is_date = matches!(doubt, Doubt::EarlyExtension(_));
                if !(is_date && all.iter().any(|open| open.doubt == doubt)) {
                    all.push(Self { row, doubt, exercise: &mark.exercise, file });
                }
            }
        }
        all
    }

    fn entry(&self, locale: Locale) -> Option<String> {
        self.doubt.entry(&self.row.named(), self.exercise, locale)
    }

    /// `None` if no other student can share it.
    fn shared_event(&self, locale: Locale) -> Option<Event<'a>> {
        let message = self.doubt.message();
        if self.entry(locale).is_some() {
            return Some(Event::Listed(message.key));
        }
        if self.doubt.is_personal() {
            return None;
        }
        let (path, team) = self.file.unwrap_or(("", self.row.student.teams_of_files().next()));
        // An LMS may give each member a copy of the team's file, under a path of their own.
        let said = locale.say(&message).replace(path, "");
        Some(Event::OfTeam(self.doubt.team().or(team)?, self.exercise, said))
    }
}
