//! Runs a file on one input that the learner chose.

use super::session::Session;
use super::{Depth, Grader, watching};
use crate::course::{Case, Exercise};
use crate::explain;
use crate::judge::{CustomObservation, judge, observe_custom};
use crate::language::source::Source;
use crate::model::custom_run::{CustomRun, Printed};
use crate::model::observation::Observations;
use crate::model::report::Report;
use crate::support::error::Result;

impl Grader<'_> {
    /// The inner error is the report on a file that cannot be run.
    pub fn try_out(
        &self,
        exercise: &Exercise,
        source: &Source,
        case: &Case,
    ) -> Result<std::result::Result<CustomRun, Report>> {
        // The visible cases tell how the file is started, and how its search is read.
        let exercise = &exercise.without_hidden_cases();
        let further = |session: &Session, seen: &mut Observations| run_custom(session, seen, case);
        let (watched, (own, printed)) =
            match self.run_and(exercise, source, Depth::Mark, further)? {
                Ok(done) => done,
                Err(failure) => {
                    return Ok(Err(self.assess(exercise, source, &Err(failure))?.report));
                }
            };
        let judgement = judge(exercise, &watched.seen);
        let mut custom_run = explain::custom_run(&judgement, &own, printed, source, self.locale);
        for excerpt in custom_run.trouble.iter_mut().flat_map(|(_, excerpts)| excerpts) {
            excerpt.label = Some(source.cite(excerpt.line, self.locale));
        }
        Ok(Ok(custom_run))
    }
}

pub fn run_custom(
    session: &Session,
    seen: &Observations,
    case: &Case,
) -> Result<(CustomObservation, [Printed; 2])> {
    let Session { runner, request, first, entry_mode, sites } = *session;
    let exercise = request.exercise;
    let (run, printed) = runner.run_aloud(first, exercise, entry_mode, case)?;
    let judgement = judge(exercise, seen);
    if let Some(judged) = exercise.index_of(case).map(|at| &judgement.cases[at])
        && judged.seen.has_ended()
    {
        let own = CustomObservation {
            case: judged.case.clone(),
            seen: judged.seen.clone(),
            is_answer_read: true,
            tries: judged.walk.tries.clone(),
            counts: None,
        };
        return Ok((own, printed));
    }
    let known = runner.run(first, exercise, entry_mode)?.unwrap_or_default();
    let mut rules_caches = watching::rules_caches(exercise, known.iter().map(|run| &run.seen));
    rules_caches.push((case, run.seen.rules_cache.clone()));
    let own = runner.consult(exercise, &rules_caches, || {
        observe_custom(&judgement, &known, sites, (case, &run))
    })?;
    Ok((own, printed))
}
