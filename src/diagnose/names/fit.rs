//! Finds the fewest changes to the lesson's search that give the learner's, a part at a time.

use super::model;
use crate::course::signature::{Edge, Model, Part, Scanned, Unpopped};
use crate::course::{Exercise, Finds};
use crate::judge::{JudgedCase, Style};
use crate::puzzle::queens::{self, Line};

const MOST_PARTS: usize = 3;
/// For each part past the first, the search has to be this many placements long. A short one fits
/// some mixture of faults by chance.
const PLACEMENTS_FOR_A_PART: usize = 20;

/// One way to change one part.
type Variation = Box<dyn Fn(&mut Model)>;

/// The models with the fewest changed parts that make the steps of all these cases.
pub fn best(exercise: &Exercise, cases: &[&JudgedCase], style: Style) -> Vec<Model> {
    let lines = &exercise.puzzle.lines;
    let placements: usize = cases.iter().map(|judged| judged.search.placements.len()).sum();
    if lines.is_empty() || placements == 0 {
        return Vec::new();
    }
    let fits = |model: &Model| {
        is_coherent(model, lines)
            && cases
                .iter()
                .all(|judged| model::parts_from(model, exercise, &judged.search, style).is_none())
    };
    let parts = [checks(lines), scans(), marks(lines), loops(), base_cases()];
    // Each with the first part that may still be changed in it.
    let mut models = vec![(Model::default(), 0)];
    for count in 0..=MOST_PARTS.min(1 + placements / PLACEMENTS_FOR_A_PART) {
        if count > 0 {
            models =
                models.iter().flat_map(|(model, from)| one_more(model, &parts, *from)).collect();
        }
        let fitting: Vec<Model> =
            models.iter().map(|(model, _)| model).filter(|model| fits(model)).cloned().collect();
        if !fitting.is_empty() {
            return with_base_case(fitting, exercise, cases, style);
        }
    }
    Vec::new()
}

fn one_more(model: &Model, parts: &[Vec<Variation>], from: usize) -> Vec<(Model, usize)> {
    let mut more = Vec::new();
    for (index, changes) in parts.iter().enumerate().skip(from) {
        for change in changes {
            let mut changed = model.clone();
            change(&mut changed);
            more.push((changed, index + 1));
        }
    }
    more
}

/// A count may leave the last row unplaced, so only the answers tell whether it looked there.
fn with_base_case(
    fitting: Vec<Model>,
    exercise: &Exercise,
    cases: &[&JudgedCase],
    style: Style,
) -> Vec<Model> {
    if exercise.finds != Finds::All || !style.last_row_unplaced {
        return fitting;
    }
    let answers = |model: &Model| {
        let mut answered =
            cases.iter().filter_map(|judged| Some((judged.case.size, judged.seen.answer()?)));
        answered.all(|(size, given)| model::answers(model, exercise, size, given))
    };
    // With nothing checked, every board has a last square, and the answers tell nothing.
    let checking = fitting
        .iter()
        .filter(|model| model.checks.as_ref().is_none_or(|checks| !checks.is_empty()));
    let short: Vec<Model> =
        checking.map(|model| Model { rows_short: 1, ..model.clone() }).filter(answers).collect();
    if short.is_empty() || fitting.iter().any(answers) { fitting } else { short }
}

/// No mark is left on a line that is not checked, and a scan has no marks to leave. Giving up
/// leaves too short a search to show any other fault.
fn is_coherent(model: &Model, lines: &[Line]) -> bool {
    let checks = model.checks.as_deref().unwrap_or(lines);
    let has_marks = model.changes(Part::Marks);
    let gives_up_too =
        (model.gives_up_from.is_some() || model.breaks) && model.part(Part::Loop) != *model;
    model.stale_lines().all(|line| checks.contains(&line))
        && !(model.scans.is_some() && has_marks)
        && !gives_up_too
}

fn each<T: Clone + 'static>(
    values: impl IntoIterator<Item = T>,
    set: fn(&mut Model, T),
) -> Vec<Variation> {
    let change =
        |value: T| Box::new(move |model: &mut Model| set(model, value.clone())) as Variation;
    values.into_iter().map(change).collect()
}

fn checks(lines: &[Line]) -> Vec<Variation> {
    let merged =
        lines.iter().map(|line| if *line == Line::Difference { Line::Distance } else { *line });
    let merged = Some(merged.collect::<Vec<_>>()).filter(|merged| merged != lines);
    each(queens::subsets(lines).into_iter().skip(1).chain(merged), |model, checks| {
        model.checks = Some(checks)
    })
}

fn scans() -> Vec<Variation> {
    use Scanned::{NotFirst, NotPrevious, OnlyFirst, OnlyPrevious};
    each([NotFirst, NotPrevious, OnlyFirst, OnlyPrevious], |model, scanned| {
        model.scans = Some(scanned)
    })
}

fn marks(lines: &[Line]) -> Vec<Variation> {
    use Unpopped::{Length, LengthOnEntry, Prefix, Whole};
    let some = || queens::subsets(lines).into_iter().filter(|subset| !subset.is_empty());
    let all = || [lines.to_vec()];
    itertools::concat([
        each(some(), |model, lines| model.leaves = lines),
        each(some(), |model, lines| model.leaves_below = lines),
        each(some(), |model, lines| model.leaves_in_branch = lines),
        each([Whole, Prefix, Length, LengthOnEntry], |model, reading| {
            model.never_pops = Some(reading)
        }),
        // A grid that is not cleared, and a solver that marks before it checks.
        each(all(), |model, lines| (model.leaves_below, model.leaves_square) = (lines, true)),
        each(all(), |model, lines| {
            (model.leaves, model.leaves_below) = (lines[..1].to_vec(), lines[1..].to_vec())
        }),
        each(all(), |model, lines| (model.leaves, model.tries_mark) = (lines, true)),
        each(all(), |model, lines| (model.leaves_below, model.tries_mark) = (lines, true)),
    ])
}

fn loops() -> Vec<Variation> {
    itertools::concat([
        each([Edge::FirstColumn, Edge::LastColumn], |model, edge| model.skips = Some(edge)),
        each([0, 1], |model, row| model.gives_up_from = Some(row)),
        each([true], |model, breaks| model.breaks = breaks),
    ])
}

fn base_cases() -> Vec<Variation> {
    each([1], |model, rows| model.rows_short = rows)
}
