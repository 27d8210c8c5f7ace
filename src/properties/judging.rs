//! Seeded properties of judging and of the feedback on it, on the built-in course.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::course::{Course, Exercise, Expectations, StepMode};
use crate::diagnose::diagnose;
use crate::explain;
use crate::judge::judge;
use crate::language;
use crate::language::source::Source;
use crate::model::answer::Answer;
use crate::model::observation::{Ending, Observation, Observations, StepSource, Stop};
use crate::model::outline::Outline;
use crate::model::report::CaseVerdict;
use crate::model::steps::{Action, Move, Square, Step};
use crate::render::feedback;
use crate::support::catalogue::Locale;

pub static COURSE: LazyLock<Course> =
    LazyLock::new(|| Course::load(None, Expectations::Required).unwrap());

static EXAMPLES: LazyLock<Course> = LazyLock::new(|| {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/example-course");
    Course::load(Some(folder.as_ref()), Expectations::Required).unwrap()
});

fn exercise(mode: StepMode) -> &'static Exercise {
    COURSE.exercises.iter().rfind(|exercise| exercise.mode == mode).unwrap()
}

pub fn reference(exercise: &Exercise) -> Observations {
    let steps = |moves: &[Move]| moves.iter().map(|&what| Step::implied(what, 1)).collect();
    let cases = exercise.cases.iter();
    let cases = cases
        .map(|case| Observation::new(steps(&case.moves), Ending::Answered(case.answer.clone())));
    Observations::new(cases.collect(), StepSource::Calls, None)
}

fn step() -> impl Strategy<Value = Step> {
    let coordinate =
        || prop_oneof![12 => 0..4, 3 => -1..11, 1 => Just(i32::MIN), 1 => Just(i32::MAX)];
    (any::<bool>(), coordinate(), coordinate(), 0..4_u32).prop_map(|(places, row, col, line)| {
        let square = Square { row, col };
        Step::implied(if places { Move::place(square) } else { Move::remove(square) }, line)
    })
}

#[derive(Clone, Debug)]
enum Change {
    Insert(Step),
    Replace(Step),
    Delete,
    CutShort,
}

fn change() -> impl Strategy<Value = Change> {
    prop_oneof![
        step().prop_map(Change::Insert),
        step().prop_map(Change::Replace),
        Just(Change::Delete),
        Just(Change::CutShort)
    ]
}

/// Makes the change at `at`, and returns whether the step there is now another.
fn apply(change: Change, steps: &mut Vec<Step>, at: usize) -> bool {
    let before = steps.get(at).map(|step| step.what);
    let end = steps.len().min(at + 1);
    match change {
        Change::Insert(step) => steps.insert(at, step),
        Change::Replace(step) => drop(steps.splice(at..end, [step])),
        Change::Delete => drop(steps.drain(at..end)),
        Change::CutShort => steps.truncate(at),
    }
    before != steps.get(at).map(|step| step.what)
}

fn ending() -> impl Strategy<Value = Ending> {
    prop_oneof![
        any::<i64>().prop_map(|number| Ending::Answered(Answer::Number(number))),
        prop::collection::vec(any::<i64>(), 0..5)
            .prop_map(|items| Ending::Answered(Answer::list(items))),
        Just(Ending::Stopped(Stop::Steps)),
        Just(Ending::Left(0)),
    ]
}

/// A wrong step can be shown only where there is a step.
fn caught(seen: &Observation) -> CaseVerdict {
    if seen.steps.is_empty() { CaseVerdict::NoSearch } else { CaseVerdict::WrongSteps }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_change_is_caught_under_exact_where_it_was_made(
        case: prop::sample::Index, at: prop::sample::Index, change in change(),
    ) {
        let exercise = exercise(StepMode::Exact);
        let mut seen = reference(exercise);
        let case = case.index(seen.cases.len());
        let at = at.index(seen.cases[case].steps.len() + 1);
        prop_assume!(apply(change, &mut seen.cases[case].steps, at));

        let judgement = judge(exercise, &seen);
        prop_assert_eq!(judgement.cases[case].verdict, caught(&seen.cases[case]));
        prop_assert_eq!(judgement.cases[case].deviation.as_ref().map(|wrong| wrong.step), Some(at));
        prop_assert!(judgement.score() < exercise.points);
    }

    #[test]
    fn a_lost_placement_is_caught_under_equivalent(case: prop::sample::Index, at: prop::sample::Index) {
        let exercise = exercise(StepMode::Equivalent);
        let mut seen = reference(exercise);
        let case = case.index(seen.cases.len());
        seen.cases[case].steps.retain(|step| step.what.action == Action::Place);
        prop_assert!(judge(exercise, &seen).passed());

        let at = at.index(seen.cases[case].steps.len());
        seen.cases[case].steps.remove(at);
        prop_assert_eq!(judge(exercise, &seen).cases[case].verdict, caught(&seen.cases[case]));
    }

    #[test]
    fn under_legal_any_stack_is_sound_and_a_stray_removal_is_caught_where_it_was_made(
        pieces in prop::collection::vec(prop::option::of(step()), 0..40), stray in step(), at: prop::sample::Index,
    ) {
        let exercise = EXAMPLES.exercise("maze").unwrap();
        let (mut seen, mut standing) = (reference(exercise), Vec::new());
        let as_step = |piece: Option<Step>| {
            let placed = piece.map(|step| Move::place(step.what.square));
            let what = placed.or(standing.last().copied().map(Move::remove))?;
            StepMode::Legal.play(what, &mut standing);
            Some(Step::implied(what, 1))
        };
        seen.cases[0].steps = pieces.into_iter().filter_map(as_step).collect();
        prop_assert!(judge(exercise, &seen).cases[0].deviation.is_none());

        let (steps, removal) = (&mut seen.cases[0].steps, Move::remove(stray.what.square));
        prop_assume!(steps.iter().all(|step| step.what.square != removal.square));
        let at = at.index(steps.len() + 1);
        steps.insert(at, Step::implied(removal, 1));
        let story = &explain::story::learners(&diagnose(exercise, &seen), crate::language::PYTHON, Locale::En)[0];
        prop_assert_eq!(story.wrong.as_ref().map(|(frame, _)| *frame), Some(at));
    }

    #[test]
    fn no_trace_panics_the_grader(
        which: prop::sample::Index,
        runs in prop::collection::vec((0..12_usize, prop::collection::vec(step(), 0..20), ending()), 8),
    ) {
        let exercise = which.get(&COURSE.exercises);
        let mut seen = reference(exercise);
        for (seen, (kept, steps, ending)) in seen.cases.iter_mut().zip(runs) {
            seen.steps.truncate(kept);
            seen.steps.extend(steps);
            seen.ending = ending;
        }
        let source = Source::new("a.rs", language::ALL[0], "a\nb\n".into());
        let report = explain::report(&diagnose(exercise, &seen), &source, &Outline::default(), Locale::En);
        prop_assert!(!report.passed() && report.evidence.is_some());
        prop_assert!(feedback::plain(&report, Locale::En).contains("FAIL"));
    }
}
