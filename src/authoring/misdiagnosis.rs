//! Says how a wrong sample's diagnoses differ from those that its name gives, and why.

use itertools::Itertools;

use crate::diagnose::Diagnosed;
use crate::judge::JudgedCase;
use crate::model::report::Report;
use crate::support::catalogue::{Locale, Msg, msg};
use crate::support::text;

const SEEN_COLUMNS: usize = 200;
/// The conditions that look at a file's steps.
const ON_STEPS: [&str; 7] = ["rule", "search", "first_wrong", "reads_as", "tries", "like", "part"];

/// `matching` are the signatures that match, whatever their groups.
pub fn misdiagnosis(
    wanted: &[String],
    (diagnosed, report): (&Diagnosed, &Report),
    matching: &[&str],
    locale: Locale,
) -> Option<Msg> {
    let mut found = Vec::from_iter(report.diagnoses.iter().map(|diagnosis| diagnosis.id.as_str()));
    // A sample need not mention a name that comes with the grader, and not from its course.
    found.retain(|id| matching.contains(id) || wanted.iter().any(|wanted| wanted == id));
    let lacking = Vec::from_iter(wanted.iter().filter(|id| !found.contains(&id.as_str())));
    if found.len() == wanted.len() && lacking.is_empty() {
        return None;
    }
    let shadowed = lacking.iter().find(|id| matching.contains(&id.as_str()));
    let winner = found.iter().find(|id| !wanted.iter().any(|wanted| wanted == *id));
    if let Some((id, other)) = shadowed.zip(winner) {
        return Some(msg!("verify.alike", id = id, other = other));
    }
    let reasons = lacking.iter().flat_map(|id| why_not(id, diagnosed, report, locale));
    Some(msg!(
        "verify.misnamed",
        wanted = format!("[{}]", wanted.join(", ")),
        found = format!("[{}]", found.join(", ")),
        why = reasons.map(|reason| format!(" {}", locale.say(&reason))).unique().join("")
    ))
}

fn why_not(id: &str, diagnosed: &Diagnosed, report: &Report, locale: Locale) -> Vec<Msg> {
    let signatures = &diagnosed.judgement.exercise.signatures;
    let Some(signature) = signatures.iter().find(|signature| signature.id == id) else {
        return vec![msg!("verify.no-signature", id = id)];
    };
    let Some(keys) = Option::<Vec<_>>::from_iter(diagnosed.unmet(signature)) else {
        return vec![msg!("verify.overruled", id = id)];
    };
    let reasons = keys.into_iter().flat_map(|key| {
        [
            Some(msg!("verify.unmet", id = id, key = key)),
            in_its_place(key, diagnosed, report, locale),
        ]
    });
    reasons.flatten().collect()
}

/// What the file has, where the condition with this key wants something else.
fn in_its_place(key: &str, diagnosed: &Diagnosed, report: &Report, locale: Locale) -> Option<Msg> {
    let judgement = &diagnosed.judgement;
    let visible = judgement.cases.iter().filter(|judged| !judged.case.hidden);
    let answer = |judged: &JudgedCase| {
        let label = judgement.exercise.phrase(judged.case, locale);
        Some(format!("{label} → {}", judged.seen.answer()?))
    };
    let objection =
        |judged: &JudgedCase| Some(format!("`{}`", judged.broken_rule()?.get(Locale::En)));
    let seen = match key {
        "rule" => visible.filter_map(objection).unique().join(", "),
        "answers" | "answer" => visible.filter_map(answer).join(", "),
        "cause" => report.causes.iter().map(|cause| &cause.kind).join(", "),
        "first_wrong" if judgement.has_steps() => report.evidence.as_ref()?.kind.clone(),
        _ => String::new(),
    };
    if !seen.is_empty() {
        Some(msg!("verify.seen", seen = text::clip(&text::one_line(&seen), SEEN_COLUMNS)))
    } else if ON_STEPS.contains(&key) && !judgement.has_steps() {
        Some(msg!("verify.no-steps"))
    } else {
        (key == "rule").then(|| msg!("verify.no-objection"))
    }
}
