//! `steps = "legal"`: any search will do that breaks no rule.

use std::collections::HashSet;

use super::branch::{self, Branch};
use super::search::{Deviation, Reason, Search};
use super::style::Style;
use super::walk::{self, Guide, Walk};
use crate::course::spelling::{Digest, Given, Spelling};
use crate::course::{Case, Exercise};
use crate::model::observation::Observation;
use crate::model::steps::{Counts, Square};
use crate::puzzle::Rules;

/// The guide for a search that has only the rules to go by.
struct AnySearch<'a> {
    rules: &'a dyn Rules,
    /// It has to be taken, since the answer lacks the solution that it leads to.
    branch: Option<Branch>,
    /// The solutions that a wrong answer gives. The last piece of one was no mere try.
    given: Option<(Spelling, &'a HashSet<Digest>)>,
}

impl Guide for AnySearch<'_> {
    fn due(&self, board: &[Square]) -> Vec<Square> {
        let here = self.branch.as_ref().filter(|branch| branch.board == board);
        Vec::from_iter(here.map(|branch| branch.piece))
    }

    fn allows(&self, board: &[Square], square: Square) -> bool {
        self.rules.allows(board, square)
    }

    fn may_be_try(&self, board: &[Square], square: Square) -> bool {
        let pieces = board.iter().copied().chain([square]);
        !self.given.is_some_and(|(spelling, given)| given.contains(&spelling.digest(pieces)))
    }
}

/// The tries, and the first step that is not allowed. Failing that, where the answer is wrong, the
/// place at which the search turned away from a solution.
pub fn walk(
    exercise: &Exercise,
    case: &Case,
    seen: &Observation,
    search: &Search,
    rules: &dyn Rules,
) -> Walk {
    let is_wrong = seen.is_whole() && !seen.is_right(&case.answer);
    let claimed = if is_wrong { given(exercise, case, seen) } else { Vec::new() };
    let digests = HashSet::from_iter(claimed.iter().map(Given::digest));
    let given = if is_wrong { exercise.spelling.zip(Some(&digests)) } else { None };
    let walked = |branch| walk::walk(search, AnySearch { rules, branch, given }, Style::ANY, rules);
    let mut walk = walked(None);
    walk.deviation = one_too_many(case, search, &walk).or(walk.deviation);
    if is_wrong && walk.deviation.is_none() && !seen.rules_cache.is_waiting() {
        let branch = branch::never_tried(exercise.finds, case, &claimed, search, &walk, rules);
        walk.deviation = branch.and_then(|branch| walked(Some(branch)).deviation);
    }
    walk
}

/// On a case that passed, the first place at which the search left out a piece that the solution takes.
pub fn lead(case: &Case, search: &Search, walk: &Walk, rules: &dyn Rules) -> Option<Deviation> {
    let branch = Some(branch::left_out(case, search, walk, rules)?);
    walk::walk(search, AnySearch { rules, branch, given: None }, Style::ANY, rules).deviation
}

fn one_too_many(case: &Case, search: &Search, walk: &Walk) -> Option<Deviation> {
    if search.placements.len() as u64 <= case.most_placements {
        return None;
    }
    let end = walk.deviation.as_ref().map_or(usize::MAX, |wrong| wrong.step);
    let before_end = search.placements.iter().take_while(|placed| placed.step < end);
    let mut counted = before_end.filter(|placed| !walk.is_try(placed.step));
    let over = counted.nth(usize::try_from(case.most_placements).ok()?)?;
    let (step, square) = (over.step, over.square);
    Some(Deviation { step, board: search.board_after(step), square, reason: Reason::TooMany })
}

/// The steps, less the tries.
pub fn counts(seen: &Observation, walk: &Walk) -> Counts {
    let (all, tries) = (Counts::of(seen.moves()), walk.tries.len() as u64);
    Counts { placements: all.placements - tries, removals: all.removals.saturating_sub(tries) }
}

/// The solutions that a run's answer gives, where answers name their pieces.
pub fn given(exercise: &Exercise, case: &Case, seen: &Observation) -> Vec<Given> {
    let spelled = exercise.spelling.zip(seen.answer());
    spelled.map(|(spelling, answer)| spelling.solutions(case, answer)).unwrap_or_default()
}
