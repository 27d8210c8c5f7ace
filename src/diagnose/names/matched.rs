//! A signature that matched, and what its models say about the fault.

use crate::course::Exercise;
use crate::course::signature::{Model, Pattern, Signature, Unpopped};
use crate::judge::{Deviation, JudgedCase, Placement, Reason};
use crate::model::steps::Square;
use crate::puzzle::queens::{self, Attack, Line};

#[derive(Debug)]
pub struct Match<'a> {
    pub signature: &'a Signature,
    pub pattern: &'a Pattern,
    /// The models that fit.
    pub models: Vec<Model>,
}

impl Match<'_> {
    /// The lines whose marks stay behind in every model that fits, or failing that, in any.
    pub fn stale_lines(&self, exercise: &Exercise) -> Vec<Line> {
        let models_with = |line: Line| {
            self.models.iter().filter(move |m| m.stale_lines().any(|l| l == line)).count()
        };
        let lines = |least: usize| {
            exercise.puzzle.lines.iter().copied().filter(|l| models_with(*l) >= least).collect()
        };
        let certain: Vec<Line> = lines(self.models.len().max(1));
        if certain.is_empty() { lines(1) } else { certain }
    }

    /// The departed piece whose mark made the search pass over a free square.
    pub fn blocker(
        &self,
        exercise: &Exercise,
        judged: &JudgedCase,
        wrong: &Deviation,
    ) -> Option<Attack> {
        let (Some(model), Reason::Missed) = (self.models.first(), wrong.reason) else {
            return None;
        };
        let stale = self.stale_lines(exercise);
        let lines = if model.never_pops.is_some() { &exercise.puzzle.lines } else { &stale };
        let marked = |p: &&Placement| model.tries_mark || !judged.walk.is_try(p.step);
        // A list that is never popped has most pieces at the index of another row.
        let is_read_in_its_row = |p: &&Placement| match model.never_pops {
            None => true,
            Some(Unpopped::Length | Unpopped::LengthOnEntry) => false,
            Some(Unpopped::Whole | Unpopped::Prefix) => {
                judged.search.placements_before(p.step) == p.square.row as usize
            }
        };
        let departed = judged.search.departed(wrong).filter(marked).filter(is_read_in_its_row);
        let departed = departed.map(|placed| placed.square);
        // In some models a mark blocks only the rows below it.
        let reaches = |piece: &Square| {
            *piece != wrong.square
                && (piece.row < wrong.square.row
                    || model.leaves_below.is_empty() && model.leaves_in_branch.is_empty())
        };
        queens::attack(&departed.filter(reaches).collect::<Vec<_>>(), wrong.square, lines)
    }
}
