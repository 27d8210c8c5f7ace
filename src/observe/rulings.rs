//! What an author's rules say of a run's answer, and whether they failed where they must not.

use crate::course::{Case, Exercise};
use crate::judge::{Judgement, Reason};
use crate::model::answer::Returns;
use crate::model::kind::Kind;
use crate::model::observation::{Observation, StepSource};
use crate::model::rules_cache::Topic;
use crate::model::ruling::{Ruling, Said, Trouble};

/// Gives a run the ruling on its answer, once there is one.
pub fn check(exercise: &Exercise, case: &Case, seen: &mut Observation) {
    if let Some(ruling) = of_answer(exercise, case, seen).or_else(|| of_value(exercise, case, seen))
    {
        seen.ruling = ruling;
    } else if exercise.returns != Returns::Text {
        seen.ruling = Ruling::default();
    }
}

/// It accepts a value that is not the expected one, and near enough. An output is compared as it comes.
fn of_value(exercise: &Exercise, case: &Case, seen: &Observation) -> Option<Ruling> {
    let given =
        seen.answer().filter(|given| given.is_of(Returns::Value) && **given != case.answer)?;
    let is_near = exercise.returns == Returns::Value
        && exercise.comparison.is_same_value(&case.answer.to_value(), &given.to_value());
    is_near.then(|| Ruling { accepts: Some(true), ..Ruling::default() })
}

fn of_answer(exercise: &Exercise, case: &Case, seen: &Observation) -> Option<Ruling> {
    exercise.script.as_ref()?;
    let given = seen.answer().filter(|answer| answer.is_of(exercise.returns))?.to_value();
    let expected = if exercise.is_recorded { case.answer.to_value() } else { given.clone() };
    let kind = exercise.interface.as_ref().map(|interface| interface.answer.clone());
    let is_unlike = |kind: Kind| Kind::covering([&given]).or(kind.clone()) != kind;
    // Rules need not expect an answer of another kind than the solution's.
    let is_odd = exercise.is_recorded && kind.is_some_and(is_unlike)
        || (given.is_null() && exercise.returns == Returns::Number);
    let refusal = Ruling { accepts: Some(false), ..Ruling::default() };
    match seen.rules_cache.check((given, expected))? {
        Said::Allowed => Some(Ruling { accepts: Some(true), ..refusal }),
        Said::Refused(why) => Some(Ruling { objection: Some(why), ..refusal }),
        Said::Failed(trouble) => Some(Ruling { trouble: (!is_odd).then_some(trouble), ..refusal }),
        _ => None,
    }
}

/// A failure of the rules on an answer, on the empty board, or on a step that the file reported.
pub fn trouble(judgement: &Judgement) -> Option<Trouble> {
    judgement.exercise.script.as_ref()?;
    let mut failures = Vec::new();
    for judged in &judgement.cases {
        let rules_cache = &judged.seen.rules_cache;
        let mut replies = vec![rules_cache.reply(Topic::Picture, &[], None)];
        if let Some(wrong) = &judged.walk.deviation
            && wrong.reason == Reason::Attacked
            && judgement.step_source == StepSource::Calls
        {
            replies.push(rules_cache.reply(Topic::Conflict, &wrong.board, Some(wrong.square)));
        }
        for reply in replies {
            if let Some(Said::Failed(trouble)) = reply {
                failures.push(trouble);
            }
        }
        failures.extend(judged.seen.ruling.trouble.clone());
    }
    failures.into_iter().next()
}
