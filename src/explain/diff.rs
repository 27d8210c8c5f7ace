//! Short diffs of steps and of answers.

use std::hash::Hash;
use std::time::{Duration, Instant};

use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use crate::model::answer::Answer;
use crate::model::comparison::{Difference, Token};
use crate::model::report::{DiffLine, Side};
use crate::model::steps::{self, Move, Square};
use crate::support::catalogue::{Locale, say};
use crate::support::text;

const CONTEXT: usize = 2;
/// How many steps of each search are compared after they part.
const STEPS_COMPARED: usize = 24;
/// How many lines of each answer are compared.
const LINES_COMPARED: usize = 200;
/// A run of steps, or of an answer's lines, on one side of a diff is shortened to so many.
const STEP_RUN: usize = 2;
const ANSWER_RUN: usize = 4;
const ANSWER_LINES: usize = 12;
const ANSWER_COLUMNS: usize = 72;

type Wording<'a, T> = dyn Fn(&T) -> String + 'a;

fn compare<T: Hash + Ord>(expected: &[T], actual: &[T], text: &Wording<T>) -> Vec<DiffLine> {
    let deadline = Some(Instant::now() + Duration::from_secs(1));
    let mut lines = Vec::new();
    let mut push = |side, items: &[T]| {
        lines.extend(items.iter().map(|item| DiffLine { side, text: text(item) }));
    };
    for op in capture_diff_slices_deadline(Algorithm::Patience, expected, actual, deadline) {
        match op.as_tag_tuple() {
            (DiffTag::Equal, same, _) => push(Side::Both, &expected[same]),
            (_, old, new) => {
                push(Side::Expected, &expected[old]);
                push(Side::Actual, &actual[new]);
            }
        }
    }
    lines
}

/// Keeps `most` lines, and shortens long runs of one side so that the other is seen too.
fn bounded(lines: &[DiffLine], run: usize, most: usize) -> Vec<DiffLine> {
    let mut kept = Vec::new();
    for same_side in lines.chunk_by(|a, b| a.side == b.side) {
        if kept.len() >= most {
            break;
        }
        let side = same_side[0].side;
        if same_side.len() <= run + 1 {
            kept.extend_from_slice(same_side);
        } else {
            kept.extend_from_slice(&same_side[..run]);
            kept.push(DiffLine { side, text: "…".into() });
        }
    }
    kept
}

/// The last steps that both searches share, and how each goes on.
pub fn steps(shared: &[Move], expected: &[Move], actual: &[Move], locale: Locale) -> Vec<DiffLine> {
    let start = steps::board_after(shared.iter().copied());
    // The same move under other pieces is another step, so each is compared with its board.
    let played = |moves: &[Move]| -> Vec<(Move, Vec<Square>)> {
        let mut board = start.clone();
        let play = |what: &Move| {
            what.apply(&mut board);
            (*what, board.clone())
        };
        moves.iter().take(STEPS_COMPARED).map(play).collect()
    };
    let context = &shared[shared.len().saturating_sub(CONTEXT)..];
    // Only the first difference matters: the later ones follow from it.
    let all = compare(&played(expected), &played(actual), &|(what, _)| what.worded(locale));
    let differing = all.iter().take_while(|line| line.side != Side::Both).count();
    let after = bounded(&all[..all.len().min(differing + 1)], STEP_RUN, usize::MAX);
    let line = |what: &Move| DiffLine { side: Side::Both, text: what.worded(locale) };
    context.iter().map(line).chain(after).collect()
}

fn worded(answer: &Answer, locale: Locale) -> String {
    if *answer == Answer::None { say!(locale, "table.none") } else { answer.to_string() }
}

/// Two values in full, if either is too long for a line beside a picture. Output has its line diff.
pub fn whole(expected: &Answer, actual: &Answer, locale: Locale) -> Option<[Vec<String>; 2]> {
    const ROOM_BESIDE: usize = 40;
    let is_long = |answer: &&Answer| {
        !matches!(answer, Answer::Text(_)) && answer.to_string().len() > ROOM_BESIDE
    };
    [expected, actual].iter().find(|answer| is_long(answer))?;
    Some([expected, actual].map(|answer| {
        let shown =
            text::clip(&text::revealed(&worded(answer, locale)), ANSWER_LINES * ANSWER_COLUMNS);
        textwrap::wrap(&shown, ANSWER_COLUMNS).into_iter().map(Into::into).collect()
    }))
}

/// A line diff that starts just before the first difference.
pub fn answers(expected: &Answer, actual: &Answer, locale: Locale) -> Vec<DiffLine> {
    let (expected, actual) = (worded(expected, locale), worded(actual, locale));
    let same = expected.lines().zip(actual.lines()).take_while(|(a, b)| a == b).count();
    let window = |whole: &str| -> Vec<String> {
        whole
            .lines()
            .skip(same.saturating_sub(CONTEXT))
            .take(LINES_COMPARED)
            .map(str::to_owned)
            .collect()
    };
    let all = compare(&window(&expected), &window(&actual), &String::clone);
    let mut lines = bounded(&all, ANSWER_RUN, ANSWER_LINES);

    // Long lines are shown from near their first difference, or they would look alike.
    let first = |whole: &str| whole.lines().nth(same).unwrap_or_default().to_owned();
    let alike =
        first(&expected).chars().zip(first(&actual).chars()).take_while(|(a, b)| a == b).count();
    let skip = if alike > ANSWER_COLUMNS / 2 { alike - ANSWER_COLUMNS / 4 } else { 0 };
    for line in &mut lines {
        if skip > 0 && line.side != Side::Both && line.text.chars().count() > skip {
            line.text = "…".chars().chain(line.text.chars().skip(skip)).collect();
        }
        line.text = text::clip(&text::revealed(&line.text), ANSWER_COLUMNS);
    }
    lines
}

/// The two lines at which the outputs part, and the columns of the given token.
pub fn tokens(difference: &Difference) -> (Vec<DiffLine>, (usize, usize)) {
    let line = |side, Token { before, text, after }: &Token| {
        let text = text::clip(&text::revealed(&format!("{before}{text}{after}")), ANSWER_COLUMNS);
        DiffLine { side, text }
    };
    let Difference { expected, given, .. } = difference;
    let [start, width] =
        [&given.before, &given.text].map(|part| text::width(&text::revealed(part)));
    let start = start.min(ANSWER_COLUMNS - 1);
    let columns = (start, width.clamp(1, ANSWER_COLUMNS - start));
    (vec![line(Side::Expected, expected), line(Side::Actual, given)], columns)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_difference_in_a_long_line_is_visible() {
        let long = |end: &str| Answer::Text(format!("{}{end}", "x".repeat(500)));
        let lines = answers(&long("a"), &long("b"), Locale::En);
        assert!(lines[0].text.ends_with("xa") && lines[1].text.ends_with("xb"), "{lines:?}");
    }
}
