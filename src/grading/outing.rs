//! Runs a file on one input that the learner chose.

use super::workbench::Workbench;
use super::{Depth, Grader, watching};
use crate::course::{Case, Exercise};
use crate::explain;
use crate::judge::{OwnRun, judge, observe_own};
use crate::language::source::Source;
use crate::model::observation::Observations;
use crate::model::outing::{Outing, Printed};
use crate::model::report::Report;
use crate::support::error::Result;

impl Grader<'_> {
    /// The inner error is the report on a file that cannot be run.
    pub fn try_out(
        &self,
        exercise: &Exercise,
        source: &Source,
        case: &Case,
    ) -> Result<std::result::Result<Outing, Report>> {
        // The visible cases tell how the file is started, and how its search is read.
        let exercise = &exercise.without_hidden_cases();
        let further = |bench: &Workbench, seen: &mut Observations| run_own(bench, seen, case);
        let (watched, (own, printed)) =
            match self.run_and(exercise, source, Depth::Mark, further)? {
                Ok(done) => done,
                Err(failure) => {
                    return Ok(Err(self.assess(exercise, source, &Err(failure))?.report));
                }
            };
        let judgement = judge(exercise, &watched.seen);
        let mut outing = explain::outing(&judgement, &own, printed, source, self.locale);
        for excerpt in outing.trouble.iter_mut().flat_map(|(_, excerpts)| excerpts) {
            excerpt.label = Some(source.cite(excerpt.line, self.locale));
        }
        Ok(Ok(outing))
    }
}

pub fn run_own(
    bench: &Workbench,
    seen: &Observations,
    case: &Case,
) -> Result<(OwnRun, [Printed; 2])> {
    let Workbench { runner, order, first, way, sites } = *bench;
    let exercise = order.exercise;
    let (run, printed) = runner.run_aloud(first, exercise, way, case)?;
    let judgement = judge(exercise, seen);
    if let Some(judged) = exercise.index_of(case).map(|at| &judgement.cases[at])
        && judged.seen.has_ended()
    {
        let own = OwnRun {
            case: judged.case.clone(),
            seen: judged.seen.clone(),
            is_answer_read: true,
            tries: judged.walk.tries.clone(),
            counts: None,
        };
        return Ok((own, printed));
    }
    let known = runner.run(first, exercise, way)?.unwrap_or_default();
    let mut books = watching::books(exercise, known.iter().map(|run| &run.seen));
    books.push((case, run.seen.book.clone()));
    let own = runner
        .consult(exercise, &books, || observe_own(&judgement, &known, sites, (case, &run)))?;
    Ok((own, printed))
}
