//! The faults of a policy that show only beside the course, or beside another of its keys.

use std::ops::Range;

use toml::Spanned;

use super::Policy;
use super::rule::Rule;
use super::values::Due;
use crate::class::model::Points;
use crate::support::catalogue::{Msg, msg};
use crate::support::error::Result;

struct Checker<'a> {
    policy: &'a Policy,
    exercises: &'a [(&'a str, u32)],
}

pub fn all(policy: &Policy, exercises: &[(&str, u32)]) -> Result<()> {
    let checker = Checker { policy, exercises };
    for id in policy.exercises.keys() {
        checker.points(id.get_ref(), id.span())?;
    }
    for due in policy.due.iter().chain(policy.exercises.values().map(|deadline| &deadline.due)) {
        checker.due(*due.get_ref(), due.span())?;
    }
    for rule in policy.students.values() {
        checker.rule(rule)?;
        checker.refuse(rule.members.first().map(Spanned::span), msg!("policy.for-teams"))?;
    }
    for rule in policy.teams.values() {
        checker.rule(rule)?;
        let personal = rule.same_as.first().map(Spanned::span);
        let personal = personal.or(rule.free_days.as_ref().map(Spanned::span));
        checker.refuse(personal, msg!("policy.for-students"))?;
    }
    Ok(())
}

impl Checker<'_> {
    fn rule(&self, rule: &Rule) -> Result<()> {
        let mut named: Vec<(&String, Range<usize>)> = Vec::new();
        named.extend(rule.adjust.iter().map(|(id, value)| (id, value.span())));
        named.extend(rule.files.iter().map(|(id, value)| (id, value.span())));
        if let Some(days) = &rule.days_late {
            named.extend(days.get_ref().exercises().into_iter().map(|id| (id, days.span())));
        }
        if let Some(dues) = &rule.due {
            named.extend(dues.get_ref().exercises().into_iter().map(|id| (id, dues.span())));
            let mut each = self.exercises.iter().filter_map(|(id, _)| dues.get_ref().get(id));
            each.try_for_each(|due| self.due(due, dues.span()))?;
        }
        for (id, span) in named {
            self.points(id, span)?;
        }
        for (id, mark) in &rule.set {
            let most = self.points(id, mark.span())?;
            let fits = (Points::default()..=most.into()).contains(mark.get_ref());
            self.refuse((!fits).then(|| mark.span()), msg!("policy.set-range", most = most))?;
        }
        Ok(())
    }

    /// What an exercise is worth. It is an error if there is no such one.
    fn points(&self, id: &str, span: Range<usize>) -> Result<u32> {
        if let Some((_, points)) = self.exercises.iter().find(|(known, _)| *known == id) {
            return Ok(*points);
        }
        let choices = Vec::from_iter(self.exercises.iter().map(|(id, _)| *id)).join(", ");
        Err(self.policy.document.error(span, msg!("error.no-exercise", id = id, choices = choices)))
    }

    fn due(&self, due: Due, span: Range<usize>) -> Result<()> {
        let has_zone = due.0.offset.is_some() || self.policy.zone.is_some();
        self.refuse((!has_zone).then_some(span), msg!("policy.no-zone"))
    }

    fn refuse(&self, span: Option<Range<usize>>, problem: Msg) -> Result<()> {
        span.map_or(Ok(()), |span| Err(self.policy.document.error(span, problem)))
    }
}
