//! From a student's raw marks to their final ones. It reads no file and runs nothing.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::deadline::{Calendar, Times};
use crate::class::model::{Doubt, Points};
use crate::class::people::students::{Handed, Student};
use crate::support::catalogue::{Locale, say};

/// One exercise's mark, and how it came about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinalMark {
    pub exercise: String,
    pub raw: u32,
    pub days_late: u32,
    /// How many of those days the student's budget paid for.
    pub free_days: u32,
    pub changes: Vec<Amendment>,
    #[serde(rename = "final")]
    pub mark: Points,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Amendment {
    /// `set`, `late` or `adjust`.
    pub reason: String,
    pub points: Points,
    pub message: String,
    /// For a penalty, a line each on its deadline, its times and its rate.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub details: Vec<String>,
}

/// What a student has for one exercise.
pub struct Work<'s> {
    pub exercise: &'s str,
    pub points: u32,
    /// Each attempt's file and raw mark, the latest first.
    pub attempts: Vec<(Option<&'s Handed>, u32)>,
}

pub struct Counted {
    /// Which of the attempts counts.
    pub attempt: usize,
    pub final_mark: FinalMark,
    pub doubts: Vec<Doubt>,
}

pub struct Finaliser<'a> {
    pub calendar: &'a Calendar<'a>,
    pub locale: Locale,
}

impl Finaliser<'_> {
    /// One for each of `work`. Free days are spent in the order of the deadlines.
    pub fn final_marks(&self, student: &Student, work: &[Work]) -> Vec<Counted> {
        let allowance = student.rule.as_ref().and_then(|rule| rule.free_days.as_ref());
        let mut free =
            allowance.map_or(self.calendar.known.policy.late.free_days, |days| *days.get_ref());
        let mut in_order: Vec<&str> = self.calendar.known.exercises.ids.to_vec();
        in_order.sort_by_key(|id| self.calendar.due(id));

        let (mut counted, mut passed_over) = (Vec::new(), None);
        for id in in_order {
            let Some(at) = work.iter().position(|one| one.exercise == id) else {
                passed_over = passed_over.or(self.calendar.due(id).and(Some(id)));
                continue;
            };
            let mut one = self.exercise(student, &work[at], free);
            free -= one.final_mark.free_days;
            if one.final_mark.free_days > 0 && allowance.is_none() {
                one.doubts.extend(passed_over.map(|id| Doubt::FreeDays(id.to_owned())));
            }
            counted.push((at, one));
        }
        counted.sort_by_key(|(at, _)| *at);
        counted.into_iter().map(|(_, one)| one).collect()
    }

    fn exercise(&self, student: &Student, work: &Work, free: u32) -> Counted {
        let worth = |at: &usize| {
            let FinalMark { mark, free_days, .. } =
                self.attempt(student, work, *at, None, free).final_mark;
            (mark, Reverse(free_days), Reverse(*at))
        };
        // The instructor's mark is for the attempt that counted without it, which is the one read.
        let best = (0..work.attempts.len()).max_by_key(worth).unwrap_or(0);
        let rule = student.rule.as_deref();
        let set = rule.and_then(|rule| rule.set.get(work.exercise)).map(|mark| *mark.get_ref());
        let mut counted = self.attempt(student, work, best, set, free);
        if let Some(adjust) = rule.and_then(|rule| rule.adjust.get(work.exercise)) {
            let sum: Points = [counted.final_mark.mark, *adjust.get_ref()].into_iter().sum();
            let mark = sum.clamp(Points::default(), work.points.into());
            counted.final_mark.change_to(mark, "adjust", say!(self.locale, "policy.adjusted"));
        }
        counted
    }

    fn attempt(
        &self,
        student: &Student,
        work: &Work,
        at: usize,
        set: Option<Points>,
        free: u32,
    ) -> Counted {
        let (file, raw) = work.attempts[at];
        let mut lateness = self.calendar.lateness(student, work.exercise, file);
        if file.is_none() && set.is_none() {
            lateness.days = 0;
        }
        let mut final_mark = FinalMark {
            exercise: work.exercise.to_owned(),
            raw,
            days_late: lateness.days,
            free_days: 0,
            changes: Vec::new(),
            mark: raw.into(),
        };
        if let Some(mark) = set {
            final_mark.change_to(mark, "set", say!(self.locale, "policy.set"));
        }
        self.penalise(&mut final_mark, free);
        if let Some(penalty) = final_mark.changes.last_mut().filter(|last| last.reason == "late") {
            let times = self.calendar.times(student, work.exercise, file);
            penalty.details = self.details(times, lateness.is_told);
        }
        Counted { attempt: at, final_mark, doubts: lateness.doubts }
    }

    /// What a student needs in order to check a penalty.
    fn details(&self, times: Option<Times>, is_told: bool) -> Vec<String> {
        let (late, locale) = (&self.calendar.known.policy.late, self.locale);
        let mut details = Vec::new();
        let is_timed = times.as_ref().is_some_and(|times| times.handed_in.is_some());
        if let Some(Times { zone, due, extension, handed_in }) = times {
            let mut add = |key, time: Option<Timestamp>| {
                let time = time.map(|time| shown(&time.to_zoned_datetime(zone.clone())));
                details.extend(time.map(|time| say!(locale, key, time = time)));
            };
            add("policy.due", due);
            add("policy.extended", extension);
            add("policy.handed-in", handed_in);
        }
        if is_told {
            details.push(say!(locale, "policy.days-told"));
        } else if !is_timed {
            details.push(say!(locale, "policy.marked-late"));
        }
        let rate = Points::nearest(late.percent_per_day.0);
        if rate > Points::default() {
            details.push(match late.max_percent {
                Some(cap) => {
                    say!(locale, "policy.capped-rate", rate = rate, cap = Points::nearest(cap.0))
                }
                None => say!(locale, "policy.rate", rate = rate),
            });
        }
        details
    }

    /// No free day is spent on work that earns nothing, or that is past the cut-off.
    fn penalise(&self, final_mark: &mut FinalMark, free: u32) {
        let (late, locale, days) =
            (&self.calendar.known.policy.late, self.locale, final_mark.days_late);
        if let Some(most) = late.cutoff_days.filter(|most| days > *most) {
            let message = say!(locale, "policy.cutoff", days = days, most = most);
            return final_mark.change_to(Points::default(), "late", message);
        }
        let spent = days.min(free);
        if final_mark.mark > Points::default() && late.percent(days - spent) < late.percent(days) {
            final_mark.free_days = spent;
            let message = say!(locale, "policy.free", days = days, free = spent);
            final_mark.change_to(final_mark.mark, "late", message);
        }
        let days = days - final_mark.free_days;
        let percent = late.percent(days);
        if percent > 0.0 {
            let key = if final_mark.free_days > 0 { "policy.beyond-free" } else { "policy.late" };
            let message = say!(locale, key, days = days, percent = Points::nearest(percent));
            let mark = Points::nearest(final_mark.mark.as_f64() * (100.0 - percent) / 100.0);
            final_mark.change_to(mark, "late", message);
        }
    }
}

/// With its seconds only if it has any.
fn shown(time: &jiff::ZonedDateTime) -> String {
    time.strftime(if time.second() == 0 { "%F %R %:z" } else { "%F %T %:z" }).to_string()
}

impl FinalMark {
    pub fn is_penalised(&self) -> bool {
        let mut late = self.changes.iter().filter(|change| change.reason == "late");
        late.any(|change| change.points < Points::default())
    }

    fn change_to(&mut self, mark: Points, reason: &str, message: String) {
        let points = Points { hundredths: mark.hundredths - self.mark.hundredths };
        self.changes.push(Amendment { reason: reason.into(), points, message, details: vec![] });
        self.mark = mark;
    }
}
