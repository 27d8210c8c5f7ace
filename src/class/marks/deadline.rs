//! How late a file is, by the class's deadline and by every extension that holds for it.

use std::collections::HashMap;

use itertools::Itertools;
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};

use crate::class::lms;
use crate::class::model::{Doubt, Moment};
use crate::class::people::Known;
use crate::class::people::students::{Handed, Student};
use crate::class::policy::{Due, Each, Rule};

pub struct Calendar<'a> {
    pub known: Known<'a>,
    /// By a team's name, those who have its files.
    teams: HashMap<&'a str, Vec<&'a Student>>,
}

#[derive(Debug, Default)]
pub struct Lateness {
    /// Each day that has begun counts.
    pub days: u32,
    /// Whether the policy gives that number.
    pub is_told: bool,
    pub doubts: Vec<Doubt>,
}

/// What lateness is counted from, as far as it is known.
pub struct Times {
    pub zone: TimeZone,
    /// The class's deadline, and a later one that holds for this work.
    pub due: Option<Timestamp>,
    pub extension: Option<Timestamp>,
    pub handed_in: Option<Timestamp>,
}

/// A deadline of one student's or one team's.
struct Extension {
    until: Timestamp,
    /// Whether it is known to be for this very exercise.
    is_for_it: bool,
    is_from_policy: bool,
}

impl<'a> Calendar<'a> {
    pub fn new(students: &'a [Student], known: Known<'a>) -> Self {
        let memberships = students
            .iter()
            .flat_map(|student| student.teams_of_files().unique().map(move |team| (team, student)));
        Self { known, teams: memberships.into_group_map() }
    }

    /// The class's deadline for an exercise.
    pub fn due(&self, exercise: &str) -> Option<Timestamp> {
        let due = self.known.policy.due(exercise)?;
        due.0.instant(&self.known.policy.zone(due))
    }

    pub fn lateness(&self, student: &Student, exercise: &str, file: Option<&Handed>) -> Lateness {
        let told = |rule: &Rule| rule.days_late.as_ref()?.get_ref().get(exercise);
        if let Some(days) = rules(student, file).find_map(told) {
            return Lateness { days, is_told: true, doubts: Vec::new() };
        }
        let Some(file) = file else { return Lateness::default() };
        let mut lateness = self.by_time(student, exercise, file).unwrap_or_else(|| by_mark(file));
        if !self.known.policy.late.costs() {
            lateness.doubts.clear();
        }
        lateness
    }

    pub fn is_past_cutoff(&self, student: &Student, exercise: &str, file: &Handed) -> bool {
        let days = || self.lateness(student, exercise, Some(file)).days;
        self.known.policy.late.cutoff_days.is_some_and(|most| days() > most)
    }

    /// `None` if there is no deadline at all. An extension never makes a deadline earlier, and one
    /// hand-in has one deadline.
    pub fn times(&self, student: &Student, exercise: &str, file: Option<&Handed>) -> Option<Times> {
        let extended =
            || rules(student, file).find_map(|rule| rule.due.as_ref()?.get_ref().get(exercise));
        let zone = self.known.policy.zone(self.known.policy.due(exercise).or_else(extended)?);
        let due = self.due(exercise);
        let everyone = self.sharers(student, file);
        let extensions = everyone.flat_map(|one| self.extensions(one, exercise, file, &zone));
        let extension = extensions.map(|one| one.until).max().filter(|until| Some(*until) > due);
        let handed_in = file.and_then(|file| file.claim.time?.instant(&zone));
        Some(Times { zone, due, extension, handed_in })
    }

    /// All who have the file, the student among them.
    fn sharers<'s>(
        &'s self,
        student: &'s Student,
        file: Option<&Handed>,
    ) -> impl Iterator<Item = &'s Student> + use<'s> {
        let team = file.and_then(|file| self.teams.get(file.claim.team.as_deref()?));
        team.map_or(&[][..], Vec::as_slice).iter().copied().chain([student])
    }

    /// `None` if the time or the deadline is not known.
    fn by_time(&self, student: &Student, exercise: &str, file: &Handed) -> Option<Lateness> {
        let Times { zone, due: class, extension, handed_in } =
            self.times(student, exercise, Some(file))?;
        let handed_in = handed_in?;
        let personal = self.extensions(student, exercise, Some(file), &zone);
        let alone = personal.iter().map(|one| one.until).chain(class).max()?;
        let days_after = |due| self.days(due, handed_in, &zone);
        let days = days_after(extension.or(class)?);

        let mut doubts = Vec::new();
        if days < days_after(alone) {
            doubts.extend(file.claim.team.clone().map(Doubt::TeamExtension));
        }
        if days > 0 {
            let mut dates =
                self.sharers(student, Some(file)).flat_map(|one| self.in_worksheet(one));
            doubts.extend(dates.find_map(|date| date.clone().err()).map(Doubt::UnreadDate));
        }
        if let Some(class) = class {
            for extension in &personal {
                let helps = days_after(extension.until) < days_after(class);
                doubts.extend(self.doubt(extension, (class, handed_in), helps, &zone));
            }
        }
        doubts.dedup();
        Some(Lateness { days, is_told: false, doubts })
    }

    fn extensions(
        &self,
        student: &Student,
        exercise: &str,
        file: Option<&Handed>,
        zone: &TimeZone,
    ) -> Vec<Extension> {
        let from_policy = |dues: &Each<Due>| {
            let is_for_it = matches!(dues, Each::ByExercise(_));
            let until = dues.get(exercise)?.0.instant(zone)?;
            Some(Extension { until, is_for_it, is_from_policy: true })
        };
        let given =
            rules(student, file).filter_map(|rule| from_policy(rule.due.as_ref()?.get_ref()));
        let stated = self.in_worksheet(student).iter().flatten().filter_map(|until| {
            let is_for_it = file.is_some_and(|file| file.is_in_worksheet);
            Some(Extension { until: until.instant(zone)?, is_for_it, is_from_policy: false })
        });
        given.chain(stated).collect()
    }

    fn in_worksheet(&self, student: &Student) -> &'a [Result<Moment, String>] {
        student.in_worksheet(self.known.worksheet).map_or(&[], |participant| &participant.deadlines)
    }

    /// An extension that names no exercise is held against all the deadlines of the course.
    fn doubt(
        &self,
        extension: &Extension,
        (class, handed_in): (Timestamp, Timestamp),
        helps: bool,
        zone: &TimeZone,
    ) -> Option<Doubt> {
        let &Extension { until, is_for_it, is_from_policy } = extension;
        let rivals = if is_for_it { &[] } else { self.known.exercises.ids };
        let mut others = rivals.iter().filter_map(|id| self.due(id));
        if until < class {
            // A worksheet may give everyone a deadline, so its earlier one matters only once missed.
            let matters = is_from_policy || handed_in > until;
            let time = until.to_zoned_datetime(zone.clone()).strftime("%F %R").to_string();
            return (matters && others.all(|due| until < due))
                .then_some(Doubt::EarlyExtension(time));
        }
        (helps && others.any(|due| class < due && due < until)).then_some(Doubt::WhichDeadline)
    }

    /// A day ends when the zone's clocks show the deadline's time again.
    fn days(&self, due: Timestamp, handed_in: Timestamp, zone: &TimeZone) -> u32 {
        const SECONDS_A_DAY: i64 = 24 * 60 * 60;
        let seconds = handed_in.as_second() - due.as_second();
        if seconds <= i64::from(self.known.policy.late.grace_minutes) * 60 {
            return 0;
        }
        let due = due.to_zoned_datetime(zone.clone());
        let is_within = |days: &i64| {
            let end = Span::new().try_days(*days).and_then(|days| due.checked_add(days));
            end.map_or(true, |end| handed_in.as_second() <= end.timestamp().as_second())
        };
        // A change of the clocks can make the count one less than the seconds give.
        let fewest = (seconds / SECONDS_A_DAY - 1).max(1);
        (fewest..).find(is_within).unwrap_or(0) as u32
    }
}

/// The student's own rule, and then that of the file's team. With no file, any team of theirs counts.
fn rules<'s>(student: &'s Student, file: Option<&'s Handed>) -> impl Iterator<Item = &'s Rule> {
    let of_teams = file.map_or(&student.team_rules[..], |file| file.team_rule.as_slice());
    student.rule.as_deref().into_iter().chain(of_teams.iter().map(|rule| &**rule))
}

/// For a file with no time, whose name may say that it was late.
fn by_mark(file: &Handed) -> Lateness {
    if file.claim.late {
        Lateness { days: 1, doubts: vec![Doubt::Late], is_told: false }
    } else if lms::of(&file.claim.who).is_some_and(|lms| lms.marks_late_work()) {
        Lateness::default()
    } else {
        Lateness { doubts: vec![Doubt::NoTime], ..Lateness::default() }
    }
}
