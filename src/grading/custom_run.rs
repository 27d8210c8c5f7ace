//! Runs a file on one input that the learner chose.

use super::grader::Grader;
use super::observing::rules_caches;
use super::session::Session;
use super::stages::{self, Observed};
use crate::course::{Case, Exercise};
use crate::explain;
use crate::judge::judge;
use crate::language::source::Source;
use crate::model::custom_run::{CustomRun, Printed};
use crate::model::report::Report;
use crate::observe::{CustomObservation, observe_custom};
use crate::runner;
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
        let not_run = |failure| Ok(Err(self.assess(exercise, source, &Err(failure))?.report));
        let session = match Session::open(&*self.executor, exercise, source)? {
            Ok(session) => session,
            Err(failure) => return not_run(failure),
        };
        let observed = match stages::mark(&session, exercise)? {
            Ok(observed) => observed,
            Err(failure) => return not_run(failure),
        };
        let (custom, printed) = run_custom(&session, exercise, &observed, case)?;
        let judgement = judge(exercise, &observed.seen);
        let mut custom_run = explain::custom_run(&judgement, &custom, printed, source, self.locale);
        for excerpt in custom_run.trouble.iter_mut().flat_map(|(_, excerpts)| excerpts) {
            excerpt.label = Some(source.cite(excerpt.line, self.locale));
        }
        Ok(Ok(custom_run))
    }
}

pub fn run_custom(
    session: &Session,
    exercise: &Exercise,
    Observed { seen, start, .. }: &Observed,
    case: &Case,
) -> Result<(CustomObservation, [Printed; 2])> {
    let runner = session.runner(exercise, *start);
    let (run, printed) = runner.aloud(case)?;
    let judgement = judge(exercise, seen);
    if let Some(judged) = exercise.index_of(case).map(|at| &judgement.cases[at])
        && judged.seen.has_ended()
    {
        let custom = CustomObservation {
            case: judged.case.clone(),
            seen: judged.seen.clone(),
            is_answer_read: true,
            tries: judged.walk.tries.clone(),
            counts: None,
        };
        return Ok((custom, printed));
    }
    let known = runner.all_cases()?.unwrap_or_default();
    let mut caches = rules_caches(exercise, known.iter().map(|run| &run.seen));
    caches.push((case, run.seen.rules_cache.clone()));
    let observe = || observe_custom(&judgement, &known, session.sites(), (case, &run));
    Ok((runner::consult(session.executor, exercise, &caches, observe)?, printed))
}
