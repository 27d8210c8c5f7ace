//! Matches what was observed against the course's bug signatures.

mod agreement;
mod fit;
mod matched;
mod mistaken;
mod model;

use std::cell::OnceCell;

pub use agreement::Evidence;
pub use matched::Match;
use mistaken::mistaken;

use super::focus;
use crate::course::signature::{
    self, AnswerIs, Conditions, Coordinates, FirstWrong, Model, Part, SearchIs, Signature, Through,
};
use crate::course::{Exercise, StepMode};
use crate::judge::walk::walk;
use crate::judge::{Deviation, JudgedCase, Judgement, Reason, Search, Style};
use crate::model::answer::{Answer, Returns};
use crate::model::observation::{Oddity, StepSource};
use crate::model::report::CaseVerdict;
use crate::model::steps::{Move, Square, Step};
use crate::puzzle::Rules;
use crate::support::catalogue::Locale;

/// Fewer placements than this look right under almost any reading of their squares.
const FEWEST_TO_REREAD: usize = 3;
/// A model may fit the first wrong step of a single case by chance.
const FEWEST_FITTING: usize = 2;

/// The cases that a diagnosis may rest on.
pub struct Grounds<'a, 'b> {
    exercise: &'a Exercise,
    cases: Vec<&'b JudgedCase<'a>>,
    judgement: &'b Judgement<'a>,
    evidence: Evidence,
    /// The simplest models that make the search, once a signature has asked.
    fitted: OnceCell<Vec<Model>>,
}

impl<'a, 'b> Grounds<'a, 'b> {
    pub fn of(judgement: &'b Judgement<'a>, evidence: Evidence) -> Self {
        let usable = |c: &&JudgedCase| !c.case.hidden && c.verdict != CaseVerdict::Skipped;
        let mut cases: Vec<_> = judgement.cases.iter().filter(usable).collect();
        // Small boards first: most models fail on one of them, cheaply.
        cases.sort_by_key(|judged| judged.case.size);
        Self { exercise: judgement.exercise, cases, judgement, evidence, fitted: OnceCell::new() }
    }

    /// The first match in each group. Those of a crash come first.
    pub fn names(&self) -> Vec<Match<'a>> {
        let mut found: Vec<Match> = Vec::new();
        for signature in &self.exercise.signatures {
            let Some(new) = self.matches(signature) else { continue };
            // Different parts of one fitted model are different bugs, and each is named.
            let is_beside = |old: &Match| {
                let parts = old.pattern.when.part.zip(new.pattern.when.part);
                parts.is_some_and(|(old_part, part)| {
                    old_part != part && old.models.iter().all(|model| model.changes(part))
                })
            };
            let settles = |old: &Match| {
                old.signature.id == signature.id
                    || (old.signature.group == signature.group && !is_beside(old))
            };
            if !found.iter().any(settles) {
                found.push(new);
            }
        }
        found.sort_by_key(|found| found.pattern.when.crash.is_none());
        if found.is_empty() {
            found.extend(self.common_name());
        }
        found
    }

    /// A bug that any backtracking can have, in a puzzle with rules of its own.
    fn common_name(&self) -> Option<Match<'a>> {
        if self.exercise.script.is_none() && self.exercise.mode != StepMode::Legal {
            return None;
        }
        signature::COMMON.iter().find_map(|signature| self.matches(signature))
    }

    pub fn matches(&self, signature: &'a Signature) -> Option<Match<'a>> {
        signature.patterns.iter().find_map(|pattern| {
            let found = Match { signature, pattern, models: self.holds(&pattern.when).ok()? };
            (self.has_grounds(&found) && self.evidence.agrees(&found)).then_some(found)
        })
    }

    /// Steps that were cut short fit almost any model, so a model needs a run that went to its end.
    /// A wrong step needs only to have been made.
    fn has_grounds(&self, found: &Match) -> bool {
        let ended_wrongly = |c: &&JudgedCase| {
            c.search.finished
                && c.verdict != CaseVerdict::Pass
                && !focus::is_one_square(self.judgement, c)
        };
        let stepped_wrongly =
            |c: &&JudgedCase| c.walk.deviation.is_some() && focus::steps_matter(c);
        // The answers of a file that never learns n say nothing of its search.
        let when = &found.pattern.when;
        let is_telling = self.judgement.oddity != Some(Oddity::FixedInput)
            || when.crash.is_some()
            || !when.cause.is_empty();
        is_telling
            && (found.models.is_empty() || self.cases.iter().any(ended_wrongly))
            && (when.first_wrong.is_none() || self.cases.iter().any(stepped_wrongly))
    }

    /// The fitted models that have `part` changed as the conditions say.
    fn with_part(&self, part: Part, when: &Conditions) -> Option<Vec<Model>> {
        let fitted =
            self.fitted.get_or_init(|| fit::best(self.exercise, &self.cases, self.judgement.style));
        let is_among = |model: &Model, wanted: &[Model]| {
            model.changes(part) && (wanted.is_empty() || wanted.contains(&model.part(part)))
        };
        let models: Vec<Model> =
            fitted.iter().filter(|model| is_among(model, &when.like)).cloned().collect();
        // Of several faults, only one that every explanation has is certain.
        let is_sole = models.first().is_some_and(|model| model.part(part) == *model);
        let is_certain =
            is_sole || (!models.is_empty() && fitted.iter().all(|model| model.changes(part)));
        // A detailed trace shows one fault, so it says nothing against the others of several.
        let is_confirmed = if is_sole {
            self.evidence.confirms(&when.confirmed_by, part)
        } else {
            self.shows_much() || self.evidence.blames(part)
        };
        (is_certain && is_confirmed && fitted.iter().any(|model| is_among(model, &when.also_like)))
            .then_some(models)
    }

    /// The models that fit, or else the key of the first condition that does not hold.
    pub fn holds(&self, when: &Conditions) -> Result<Vec<Model>, &'static str> {
        let exercise = self.exercise;
        // A crash that comes only after a smaller case has gone wrong may come of that.
        let featured = focus::featured(self.judgement).map(|case| &self.judgement.cases[case]);
        let crashed = |kind| featured.is_some_and(|judged| judged.seen.crashed_by(kind));
        let gave = |(input, written): (&String, &Answer)| {
            let answer = &Answer::from_value(written.to_value(), exercise.returns);
            let answer = if exercise.returns == Returns::Text { written } else { answer };
            self.cases.iter().any(|c| c.case.input == *input && c.seen.answer() == Some(answer))
        };
        let judgement = self.judgement;
        let is_unfollowed = judgement.step_source == StepSource::Unfollowed;
        // Models fill one depth after another, and a legal search need not.
        let needs_model = when.part.is_some() || !when.like.is_empty() || !when.reads_as.is_empty();
        let breaks = |words: &String| {
            let mut reasons = self.cases.iter().filter_map(|c| c.broken_rule());
            reasons.any(|reason| reason.get(Locale::En).contains(words))
        };
        let require = |key, holds: bool| if holds { Ok(()) } else { Err(key) };
        require("like", !(needs_model && judgement.mode == StepMode::Legal))?;
        require("modes", when.modes.is_empty() || when.modes.contains(&judgement.mode))?;
        require("unfollowed", when.unfollowed.is_none_or(|wanted| wanted == is_unfollowed))?;
        require("cause", self.evidence.has_cause(when))?;
        require("rule", when.rule.as_ref().is_none_or(breaks))?;
        require("finds", when.finds.is_none_or(|finds| finds == exercise.finds))?;
        require("returns", when.returns.is_none_or(|returns| returns == exercise.returns))?;
        require("crash", when.crash.is_none_or(crashed))?;
        require("answers", when.answers.iter().all(gave))?;
        require("search", when.search.is_none_or(|search| self.search_is(search)))?;
        require("tries", when.tries.is_none_or(|tries| tries == self.has_tries()))?;
        let is_unreported = |wanted| wanted == self.has_unreported_removes();
        require("unreported_removes", when.unreported_removes.is_none_or(is_unreported))?;
        require("first_wrong", when.first_wrong.is_none_or(|kind| self.first_wrong_is(kind)))?;
        require("answer", when.answer.is_none_or(|answer| self.answer_is(answer)))?;
        let reads_as = |way: &Coordinates| self.reads_as(*way);
        require("reads_as", when.reads_as.is_empty() || when.reads_as.iter().any(reads_as))?;
        if let Some(part) = when.part {
            return self.with_part(part, when).ok_or("part");
        }
        let fits = |model: &&Model| self.fits(model, when);
        let models: Vec<_> = when.like.iter().filter(fits).cloned().collect();
        require("like", models.is_empty() == when.like.is_empty())?;
        let also = when.also_like.is_empty() || when.also_like.iter().any(|model| fits(&model));
        require("also_like", also).map(|()| models)
    }

    /// A search that never turns back fits several faults together by chance.
    fn shows_much(&self) -> bool {
        self.cases.iter().any(|judged| judged.search.placements.len() > judged.case.size as usize)
    }

    fn has_steps(&self) -> bool {
        self.cases.iter().any(|judged| !judged.seen.steps.is_empty())
    }

    fn has_tries(&self) -> bool {
        self.cases.iter().any(|judged| !judged.walk.tries.is_empty())
    }

    fn has_unreported_removes(&self) -> bool {
        self.cases.iter().any(|judged| judged.calls().removals < judged.expected().removals)
    }

    fn answered(&self) -> impl Iterator<Item = (&JudgedCase<'a>, &Answer)> {
        self.cases.iter().filter_map(|judged| Some((*judged, judged.seen.answer()?)))
    }

    fn search_is(&self, search: SearchIs) -> bool {
        match search {
            SearchIs::Absent => !self.has_steps() && self.answered().count() * 2 > self.cases.len(),
            SearchIs::Right => {
                let right = |c: &&JudgedCase| c.search.finished && c.walk.deviation.is_none();
                self.has_steps() && self.cases.iter().all(right)
            }
        }
    }

    fn fits(&self, model: &Model, when: &Conditions) -> bool {
        let steps_fit = |judged: &&JudgedCase| {
            let Some(parts) =
                model::parts_from(model, self.exercise, &judged.search, self.judgement.style)
            else {
                return true;
            };
            // Models say where pieces go down, so none explains a removal that names the wrong one.
            let Some(wrong) = &judged.walk.deviation else { return false };
            when.through != Through::End
                && !matches!(wrong.reason, Reason::NotNewest(_))
                && parts > judged.search.placements_before(wrong.step)
        };
        let answer_fits = |(judged, given): (&JudgedCase, &Answer)| {
            model::answers(model, self.exercise, judged.case.size, given)
        };
        let modelled = when.answer == Some(AnswerIs::Modelled);
        let by_steps = if when.search == Some(SearchIs::Absent) {
            // Every model that finds nothing would fit a starter, and many never turn back.
            let mut answers = self.answered().map(|(_, answer)| answer);
            let varies = answers.next().is_some_and(|first| answers.any(|other| other != first));
            varies
                && !self.answer_is(AnswerIs::Size)
                && self.judgement.step_source != StepSource::Idle
        } else {
            // A model of the right search explains nothing.
            let wrong = modelled || self.cases.iter().any(|judged| judged.walk.deviation.is_some());
            let enough = || match when.through {
                Through::MostFirstWrongSteps => self.mostly(steps_fit),
                _ => self.cases.iter().all(steps_fit),
            };
            wrong && self.has_steps() && enough()
        };
        by_steps && (!modelled || self.answered().all(answer_fits))
    }

    /// Whether `fits` holds for at least half of the cases that go wrong, and for two or more.
    /// So that this is no accident, no case may go wrong before a piece has left, and one that
    /// fits has to search on: giving up fits many models.
    fn mostly(&self, fits: impl Fn(&&JudgedCase) -> bool) -> bool {
        let wrong = || self.cases.iter().filter_map(|c| Some((c, c.walk.deviation.as_ref()?)));
        if wrong().any(|(c, wrong)| c.search.departed(wrong).next().is_none()) {
            return false;
        }
        let fitting: Vec<_> = wrong().filter(|(c, _)| fits(c)).collect();
        fitting.len() >= wrong().count().div_ceil(2).max(FEWEST_FITTING)
            && fitting.iter().any(|(c, wrong)| c.search.goes_on_from(wrong.step))
    }

    fn first_wrong_is(&self, kind: FirstWrong) -> bool {
        let is = |judged: &JudgedCase, wrong: &Deviation| match (kind, wrong.reason) {
            (FirstWrong::AttackedAfterRemoval, Reason::Attacked) => {
                let clashes = judged.rules.clashes(&wrong.board, wrong.square);
                let attacker = clashes.first().and_then(|clash| clash.with);
                let search = &judged.search;
                let earlier = search.placements[..search.placements_before(wrong.step)].iter();
                let mut since = earlier.rev().take_while(|placed| Some(placed.square) != attacker);
                attacker.is_some() && since.any(|placed| !wrong.board.contains(&placed.square))
            }
            (FirstWrong::Attacked, Reason::Attacked)
            | (FirstWrong::Missed, Reason::Missed)
            | (FirstWrong::BreadthFirst, Reason::BreadthFirst)
            | (FirstWrong::Repeated, Reason::Repeated)
            | (FirstWrong::PastSolution, Reason::PastSolution) => true,
            _ => false,
        };
        let verdicts = self.cases.iter().filter_map(|c| Some(is(c, c.walk.deviation.as_ref()?)));
        let verdicts: Vec<bool> = verdicts.collect();
        self.has_steps() && !verdicts.is_empty() && !verdicts.contains(&false)
    }

    fn reads_as(&self, reading: Coordinates) -> bool {
        let reread = |judged: &&JudgedCase| -> Vec<Step> {
            let turn = |step: &Step| {
                let square = read(reading, step.what.square, judged.case.size);
                Step { what: Move { square, ..step.what }, ..*step }
            };
            judged.seen.steps.iter().map(turn).collect()
        };
        if !self.has_steps() || self.cases.iter().all(|judged| judged.walk.deviation.is_none()) {
            return false;
        }
        let steps: Vec<_> = self.cases.iter().map(reread).collect();
        let searches = Vec::from_iter(steps.iter().zip(&self.cases).map(|(steps, judged)| {
            Search::new(self.judgement.mode, judged.case, steps, judged.search.finished)
        }));
        let puzzle: &dyn Rules = &self.exercise.puzzle;
        let ruled = Vec::from_iter(searches.iter().map(|search| (search, puzzle)));
        let mut style = Style::infer(self.exercise, &ruled, false, self.judgement.step_source);
        // A search that starts at row 1 and still ends at the last row is a row short, not sound.
        style.last_row_unplaced &= self.answer_is(AnswerIs::Right);
        searches.iter().any(|search| search.finished && search.placements.len() >= FEWEST_TO_REREAD)
            && searches.iter().zip(&self.cases).all(|(search, judged)| {
                walk(search, judged.tree.guide(), style, puzzle).deviation.is_none()
            })
    }

    fn answer_is(&self, kind: AnswerIs) -> bool {
        let some_wrong = self.answered().any(|(judged, _)| !judged.answer_is_right());
        match kind {
            AnswerIs::Right => self.cases.iter().all(|judged| judged.answer_is_right()),
            AnswerIs::Modelled => some_wrong,
            // Text where a number is due, say, is not a number that came out wrong.
            AnswerIs::Wrong => {
                some_wrong && self.answered().all(|(_, given)| given.is_of(self.exercise.returns))
            }
            _ => {
                some_wrong
                    && self.answered().all(|(c, given)| mistaken(kind, c).as_ref() == Some(given))
            }
        }
    }
}

fn read(reading: Coordinates, Square { row, col }: Square, size: i32) -> Square {
    let (row, col) = match reading {
        Coordinates::Mirrored => (row, (size - 1).saturating_sub(col)),
        Coordinates::Transposed => (col, row),
        Coordinates::OneBased => (row.saturating_sub(1), col.saturating_sub(1)),
        Coordinates::OneBasedRows => (row.saturating_sub(1), col),
        Coordinates::OneBasedColumns => (row, col.saturating_sub(1)),
    };
    Square { row, col }
}
