//! Explains the first wrong step of one case.

use super::{diff, drawing, legal};
use crate::course::StepMode;
use crate::diagnose::Diagnosed;
use crate::judge::{Deviation, JudgedCase, Reason};
use crate::model::report::{Evidence, SquareMark, WrongStep};
use crate::model::steps::{Action, Move, Square};
use crate::puzzle::queens::{Attack, Line};
use crate::support::catalogue::{Locale, Msg, msg};

/// The wrong step to show, and whether it was found by comparing calls one for one.
///
/// Under `exact`, a solver with a bug in its search may first differ in a mere habit, such as
/// an unreported removal. The step at which the searches part says more.
pub fn shown<'a>(diagnosed: &Diagnosed, judged: &'a JudgedCase) -> Option<(&'a Deviation, bool)> {
    if diagnosed.is_misread {
        return None;
    }
    match (&judged.deviation, &judged.walk.deviation) {
        (Some(strict), Some(parted)) if parted.step != strict.step => Some((parted, false)),
        (strict, parted) => Some((
            strict.as_ref().or(parted.as_ref())?,
            diagnosed.judgement.mode == StepMode::Exact,
        )),
    }
}

pub fn evidence(diagnosed: &Diagnosed, judged: &JudgedCase, locale: Locale) -> Option<Evidence> {
    let judgement = &diagnosed.judgement;
    let exercise = judgement.exercise;
    let (wrong, one_for_one) = shown(diagnosed, judged)?;
    let blocker = diagnosed.names.iter().find_map(|found| found.blocker(exercise, judged, wrong));
    let (attack, clash) = match wrong.reason {
        Reason::Attacked => (
            exercise.puzzle.conflict(&wrong.board, wrong.square),
            judged.rules.clashes(&wrong.board, wrong.square).first().copied(),
        ),
        _ => (blocker, None),
    };
    let culprit = attack.map(|attack| attack.by).or(clash.and_then(|clash| clash.with));
    let steps = &judged.seen.steps;

    let is_legal = judgement.mode == StepMode::Legal;
    let mut worded = match wrong.reason {
        Reason::Attacked => legal::refusal(exercise, judged, culprit, locale),
        _ => None,
    };
    if is_legal && worded.is_none() {
        worded = legal::reason(exercise, judged, wrong, locale);
    }
    let (kind, mut message) =
        worded.unwrap_or_else(|| reason(wrong, attack.is_some(), wrong.step >= steps.len()));
    let square_args = |prefix: [&'static str; 2], square: Square| {
        prefix.into_iter().zip([square.row, square.col])
    };
    let other = match wrong.reason {
        Reason::NotNewest(newest) => newest,
        _ => culprit,
    };
    let numbers = square_args(["row", "col"], wrong.square)
        .chain(other.into_iter().flat_map(|other| square_args(["other_row", "other_col"], other)))
        .chain([("last", judged.case.size - 1), ("empty_row", wrong.board.len() as i32)]);
    message.args.extend(numbers.map(|(name, number)| (name, number.to_string())));
    message.args.extend([
        ("step", (wrong.step + 1).to_string()),
        ("case", exercise.phrase(judged.case, locale)),
        ("piece", exercise.piece(wrong.square, locale)),
    ]);
    message.args.extend(attack.map(|attack| ("why", exercise.say(locale, &shared_line(attack)))));

    // A mark that stayed behind was made where its piece went down.
    let placed = |attack: Attack| {
        steps[..wrong.step].iter().rfind(|step| step.what == Move::place(attack.by))
    };
    let at = blocker.and_then(placed).or(steps.get(wrong.step)).or(steps.last());

    let drawing =
        if exercise.script.is_some() { drawing::of_step(judged, wrong, culprit) } else { None };
    let mut expected_board = wrong.board.clone();
    let step_diff = if is_legal {
        legal::steps(exercise, judged, wrong, locale)
    } else {
        let (shared, expected, actual) = continuations(judged, wrong, one_for_one);
        if let Some(next) = expected.first() {
            next.apply(&mut expected_board);
        }
        diff::steps(&shared, expected, &actual, locale)
    };
    Some(Evidence {
        kind: kind.to_owned(),
        message: exercise.say(locale, &message),
        line: at.map(|step| step.line),
        step: Some(WrongStep {
            number: wrong.step + 1,
            board_size: Some(judged.case.size).filter(|size| exercise.puzzle.board && *size > 0),
            board: wrong.board.clone(),
            square: wrong.square,
            mark: if wrong.reason.passes_over() { SquareMark::Missed } else { SquareMark::Wrong },
            culprit,
            expected_board,
            drawing,
        }),
        step_diff,
        ..Evidence::default()
    })
}

/// With `blocked`, a piece is known that attacks the square, or whose mark keeps it out.
fn reason(wrong: &Deviation, blocked: bool, at_end: bool) -> (&'static str, Msg) {
    let (kind, key) = match wrong.reason {
        Reason::Attacked if blocked => ("attacked", "step.attacked"),
        Reason::Missed if blocked => ("missed", "step.blocked"),
        Reason::Missed if at_end => ("missed", "step.ended-early"),
        Reason::Missed => ("missed", "step.missed"),
        Reason::BreadthFirst => ("breadth-first", "step.breadth-first"),
        Reason::Repeated => ("repeated", "step.repeated"),
        Reason::Unexpected | Reason::Attacked | Reason::TooMany | Reason::TooDeep => {
            ("unexpected", "step.unexpected")
        }
        Reason::PastSolution => ("past-solution", "step.past-solution"),
        Reason::OffBoard => ("off-board", "step.off-board"),
        Reason::NotNewest(Some(_)) => ("not-newest", "step.not-newest"),
        Reason::NotNewest(None) => ("not-newest", "step.nothing-to-remove"),
        Reason::RowSkipped => ("row-skipped", "step.row-skipped"),
        Reason::UnreportedRemove => ("unreported-remove", "step.unreported-remove"),
        Reason::SolutionRemoved => ("solution-removed", "step.solution-removed"),
    };
    (kind, msg!(key))
}

fn shared_line(Attack { by, line }: Attack) -> Msg {
    let key = if line == Line::Column { "step.same-column" } else { "step.same-diagonal" };
    msg!(key, formula = line.formula(), value = line.key(by))
}

/// The moves before the wrong step, and the expected and the actual ones from there on.
fn continuations<'a>(
    judged: &'a JudgedCase,
    wrong: &Deviation,
    one_for_one: bool,
) -> (Vec<Move>, &'a [Move], Vec<Move>) {
    let expected = &judged.case.moves;
    if one_for_one {
        let mut shared: Vec<_> = judged.seen.moves().collect();
        let actual = shared.split_off(wrong.step);
        return (shared, expected.get(wrong.step..).unwrap_or_default(), actual);
    }
    let row = wrong.board.len() as i32;
    let moves = judged.search.moves(&judged.walk.tries);
    // The wrong step may imply removals that are not wrong themselves.
    let is_placement = |at: usize| judged.seen.steps[at].what.action == Action::Place;
    let before = moves.iter().take_while(|(at, what)| {
        let implied = *at == wrong.step && what.action == Action::Remove && is_placement(*at);
        *at < wrong.step || (implied && what.square.row >= row)
    });
    let count = before.count();
    let mut shared: Vec<_> = moves.into_iter().map(|(_, what)| what).collect();
    let actual = shared.split_off(count);

    let here = shared.iter().rev().take_while(|what| what.square.row >= row);
    let taken: Vec<_> =
        here.filter(|what| what.square.row == row).map(|what| what.square.col).collect();
    let wanted = |col| {
        if wrong.reason.passes_over() { col == wrong.square.col } else { !taken.contains(&col) }
    };
    let next = judged.tree.next_move(&wrong.board, wanted).unwrap_or(expected.len());
    (shared, &expected[next..], actual)
}
