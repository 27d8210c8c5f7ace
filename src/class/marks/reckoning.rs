//! From a student's raw results to their final marks. It reads no file and runs nothing.

use serde::{Deserialize, Serialize};

use super::marking::Graded;
use crate::class::model::claim::Claim;
use crate::class::model::identity::Scheme;
use crate::class::model::points::Points;
use crate::class::model::review::Doubt;
use crate::class::policy::{Policy, Rule};
use crate::support::catalogue::{Locale, say};

const SECONDS_A_DAY: i64 = 24 * 60 * 60;

/// One exercise's mark, and how it came about.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reckoning {
    pub exercise: String,
    pub raw: u32,
    pub days_late: u32,
    pub changes: Vec<Change>,
    #[serde(rename = "final")]
    pub mark: Points,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Change {
    /// `late` or `adjust`.
    pub reason: String,
    pub points: Points,
    pub message: String,
}

/// The attempt that counts, and its mark. `attempts` has one at least, and the latest first.
pub fn best<'s>(
    policy: &Policy,
    rule: &Rule,
    attempts: Vec<Graded<'s>>,
    locale: Locale,
) -> Option<(Graded<'s>, Reckoning)> {
    let penalised = attempts.into_iter().map(|graded| penalised(policy, rule, graded, locale));
    let (mut graded, mut reckoning) =
        penalised.rev().max_by_key(|(_, reckoning)| reckoning.mark)?;
    if let Some(adjust) = rule.adjust.get(&reckoning.exercise) {
        let most = Points::from(graded.report.max_score);
        let adjusted = [reckoning.mark, *adjust.get_ref()]
            .into_iter()
            .sum::<Points>()
            .clamp(Points::default(), most);
        reckoning.change_to(adjusted, "adjust", say!(locale, "policy.adjusted"));
        graded.doubts.retain(|doubt| !doubt.is_settled_by_adjusting());
    }
    Some((graded, reckoning))
}

fn penalised<'s>(
    policy: &Policy,
    rule: &Rule,
    mut graded: Graded<'s>,
    locale: Locale,
) -> (Graded<'s>, Reckoning) {
    let (days_late, doubt) =
        graded.file.map_or((0, None), |file| days_late(policy, rule, &file.claim));
    let (exercise, raw) = (graded.report.exercise.clone(), graded.report.score);
    let mut reckoning =
        Reckoning { exercise, raw, days_late, changes: Vec::new(), mark: raw.into() };
    let percent = (f64::from(days_late) * policy.late.percent_per_day).min(100.0);
    if percent > 0.0 {
        let message =
            say!(locale, "policy.late", days = days_late, percent = Points::nearest(percent));
        reckoning.change_to(
            Points::nearest(f64::from(raw) * (100.0 - percent) / 100.0),
            "late",
            message,
        );
    }
    graded.doubts.extend(doubt.filter(|_| policy.late.percent_per_day > 0.0));
    (graded, reckoning)
}

fn days_late(policy: &Policy, rule: &Rule, claim: &Claim) -> (u32, Option<Doubt>) {
    if let Some(days) = rule.days_late {
        return (days, None);
    }
    let zone = policy.due.or(rule.due).map(|due| due.offset);
    let handed_in = claim.time.zip(zone).and_then(|(time, zone)| time.instant(zone));
    match (handed_in, rule.due.or(policy.due)) {
        (Some(handed_in), Some(due)) => {
            let seconds = handed_in.as_second() - due.at.as_second();
            let is_late = seconds > i64::from(policy.late.grace_minutes) * 60;
            (if is_late { ((seconds - 1) / SECONDS_A_DAY + 1) as u32 } else { 0 }, None)
        }
        _ if claim.late => (1, Some(Doubt::Late)),
        _ if matches!(claim.who.scheme, Scheme::Canvas | Scheme::Anonymous) => (0, None),
        _ => (0, Some(Doubt::NoTime)),
    }
}

impl Reckoning {
    fn change_to(&mut self, mark: Points, reason: &str, message: String) {
        let points = Points { hundredths: mark.hundredths - self.mark.hundredths };
        self.changes.push(Change { reason: reason.to_owned(), points, message });
        self.mark = mark;
    }
}
