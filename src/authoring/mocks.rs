//! Mock submissions, which test a course: right work should keep its marks, and wrong work lose some.

use serde_json::{Map, Value};

use crate::course::{Exercise, Finds, StepMode};
use crate::grading::{Depth, Grader};
use crate::judge::{Judgement, judge};
use crate::language::source::Source;
use crate::language::{self, Items};
use crate::model::answer::Returns;
use crate::model::report::CaseVerdict;
use crate::support::catalogue::{Msg, msg};
use crate::support::error::Result;
use crate::syntax::rewrites;

/// A submission that is made from the course itself.
pub struct Mock {
    kind: Kind,
    source: Source,
}

#[derive(Clone, Copy)]
enum Kind {
    WithoutCalls,
    Reordered,
    Table,
    /// With the message that describes it.
    Slip(&'static str),
}

/// Those that can be made from `solution`, and a table if `may_use_python`.
pub fn of(exercise: &Exercise, solution: &Source, may_use_python: bool) -> Vec<Mock> {
    let mut mocks = Vec::new();
    if may_use_python {
        let source = Source::new("table.py", language::PYTHON, table(exercise));
        mocks.push(Mock { kind: Kind::Table, source });
    }
    // The others are slips in a search.
    if exercise.is_streamed {
        return mocks;
    }
    let (language, Ok(syntax)) = (solution.language, solution.parse()) else {
        return mocks;
    };
    let with_choices = |items| rewrites::with_choices(&syntax, (language.reordering)(items)?);
    let mut rewritten = vec![
        (Kind::Slip("verify.first-choice"), with_choices(Items::OnlyFirst)),
        (Kind::Slip("verify.last-choice"), with_choices(Items::AllButLast)),
        (Kind::Slip("verify.no-undo"), rewrites::without_undos(&syntax, language.no_statement)),
    ];
    if exercise.observe {
        let text = rewrites::without_calls(&syntax, language.no_statement);
        rewritten.push((Kind::WithoutCalls, text));
    }
    if exercise.mode == StepMode::Legal {
        rewritten.push((Kind::Reordered, with_choices(Items::Backwards)));
    }
    for (kind, text) in rewritten {
        if let Some(text) = text {
            mocks.push(Mock { kind, source: Source::new(&solution.name, language, text) });
        }
    }
    mocks
}

/// A Python file that looks up the answers of the visible cases, as any learner could.
fn table(exercise: &Exercise) -> String {
    let is_program = exercise.returns == Returns::Text;
    let mut answers = Map::new();
    for case in exercise.cases.iter().filter(|case| !case.hidden) {
        let key = if is_program {
            case.input.trim().to_owned()
        } else {
            Value::from(case.args.clone()).to_string()
        };
        answers.insert(key, case.answer.to_value());
    }
    let quoted = Value::from(Value::Object(answers).to_string());
    let table = format!("import json, sys\nTABLE = json.loads({quoted})\n");
    if is_program {
        return table + "print(TABLE.get(sys.stdin.read().strip(), ''))\n";
    }
    let names = Vec::from_iter((0..exercise.arity()).map(|at| format!("a{at}"))).join(", ");
    let key = format!("json.dumps([{names}], separators=(',', ':'), ensure_ascii=False)");
    format!("{table}def {}({names}):\n    return TABLE.get({key})\n", exercise.entries[0])
}

impl Mock {
    /// A version that does not build says nothing about the course.
    pub fn warning(&self, grader: &Grader, exercise: &Exercise) -> Result<Option<Msg>> {
        let Ok(observed) = grader.run(exercise, &self.source, Depth::Mark)? else {
            return Ok(None);
        };
        let judgement = judge(exercise, &observed.seen);
        let (score, passed) = (judgement.score(), judgement.passed());
        let scored = |key| msg!(key, score = score, points = exercise.points);
        Ok(match self.kind {
            Kind::WithoutCalls if !passed => Some(scored("verify.without-calls")),
            Kind::Reordered => reordering_costs(&judgement).map(scored),
            // With more than half of the points, a table would get by.
            Kind::Table if score * 2 > exercise.points => Some(scored("verify.table")),
            Kind::Slip(key) if passed => Some(msg!(key)),
            _ => None,
        })
    }
}

/// Why the solution loses marks with its choices reordered. A list of all solutions may well be
/// wanted in one order.
fn reordering_costs(judgement: &Judgement) -> Option<&'static str> {
    let has = |verdict| judgement.cases.iter().any(|judged| judged.verdict == verdict);
    if has(CaseVerdict::WrongAnswer) {
        return (judgement.exercise.finds == Finds::First).then_some("verify.other-answer");
    }
    (!judgement.passed()).then_some("verify.other-order")
}
