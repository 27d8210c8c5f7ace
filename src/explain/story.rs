//! Turns a case's steps into frames, counted as the table counts them.

use super::{case, custom_run, ending, step};
use crate::course::{Case, Exercise, StepMode};
use crate::diagnose::Diagnosed;
use crate::judge::{Deviation, JudgedCase, Reason};
use crate::language::Language;
use crate::model::observation::{Ending, Observation, StepSource};
use crate::model::report::CaseVerdict;
use crate::model::steps::{Action, Counts, Move, Square, Step};
use crate::model::story::{Frame, FrameKind, Story};
use crate::observe::CustomObservation;
use crate::support::catalogue::{Locale, say};

/// A search is cut here, or a little after its first wrong step if that comes later.
const MOST_STEPS: usize = 5000;
const STEPS_AFTER_WRONG: usize = 50;

/// The expected search on each visible case.
pub fn expected(exercise: &Exercise) -> Vec<Story> {
    let story = |case: &Case| {
        let mut reel = Reel::new(exercise, case, true);
        for what in case.moves.iter().take(MOST_STEPS) {
            reel.play(&Step::implied(*what, 0), false);
        }
        reel.end(case.moves.len(), case.counts, None);
        reel.into_story(Some(case.moves.len()))
    };
    exercise.cases.iter().filter(|case| !case.hidden).map(story).collect()
}

/// The learner's search on each visible case.
pub fn learners(diagnosed: &Diagnosed, language: &Language, locale: Locale) -> Vec<Story> {
    let visible = diagnosed.judgement.cases.iter().filter(|judged| !judged.case.hidden);
    visible.map(|judged| learners_case(diagnosed, judged, language, locale)).collect()
}

/// The learner's search on an input of their own, which has no expected search to part from.
pub fn custom(
    diagnosed: &Diagnosed,
    run: &CustomObservation,
    language: &Language,
    locale: Locale,
) -> Story {
    let (exercise, steps) = (diagnosed.judgement.exercise, &run.seen.steps);
    let mut reel = Reel::new(exercise, &run.case, diagnosed.judgement.mode == StepMode::Exact);
    for (at, step) in steps.iter().enumerate().take(MOST_STEPS) {
        reel.play(step, run.tries.binary_search(&at).is_ok());
    }
    let judgement = &diagnosed.judgement;
    let trouble = custom_run::trouble(judgement, &run.case, &run.seen, language, locale);
    let ending =
        trouble.map(|said| custom_run::with_advice(said, judgement, run, locale)).or_else(|| {
            Some(say!(locale, "custom-run.answer", answer = custom_run::answer(run, locale)?))
        });
    Story { ending, corner: None, ..reel.finish(diagnosed, &run.seen, run.counts, None) }
}

fn learners_case(
    diagnosed: &Diagnosed,
    judged: &JudgedCase,
    language: &Language,
    locale: Locale,
) -> Story {
    let (judgement, steps) = (&diagnosed.judgement, &judged.seen.steps);
    let wrong = match step::shown(diagnosed, judged) {
        Some((wrong, _)) if judgement.has_steps() => Some(wrong),
        _ => None,
    };
    let most = match wrong {
        // After an illegal piece, the rules need not be able to say anything.
        Some(wrong) if judgement.mode == StepMode::Legal && !wrong.reason.passes_over() => {
            wrong.step + 1
        }
        _ => MOST_STEPS.max(wrong.map_or(0, |wrong| wrong.step) + STEPS_AFTER_WRONG),
    };
    let mut reel = Reel::new(judgement.exercise, judged.case, judgement.mode == StepMode::Exact);
    let mut wrong_frame = 0;
    for at in 0..=steps.len().min(most) {
        if let Some(wrong) = wrong.filter(|wrong| wrong.step == at) {
            wrong_frame = reel.frames.len();
            reel.omit(wrong, steps.get(at).or(steps.last()).map_or(0, |step| step.line));
        }
        if at < most
            && let Some(step) = steps.get(at)
        {
            reel.play(step, judged.walk.is_try(at));
        }
    }
    let row = case::report(judgement, judged, locale);
    let counts = row.actual.placements.is_some().then_some(judged.counts);
    let is_about_ending = !matches!(judged.verdict, CaseVerdict::Pass | CaseVerdict::WrongSteps)
        || steps.is_empty() && judged.verdict != CaseVerdict::Pass;
    let (ending, _) = ending::evidence(judgement, judged, language, locale);
    Story {
        wrong: wrong
            .and(step::evidence(diagnosed, judged, locale))
            .map(|evidence| (wrong_frame, evidence)),
        ending: is_about_ending.then_some(ending.message),
        row: Some(row),
        ..reel.finish(diagnosed, judged.seen, counts, judged.seen.crash().and(ending.line))
    }
}

struct Reel<'a> {
    exercise: &'a Exercise,
    case: &'a Case,
    /// The calls are counted, and not the pieces that come and go.
    counts_calls: bool,
    frames: Vec<Frame>,
    played: usize,
    board: Vec<Square>,
    /// The newest piece is only being tried.
    is_trying: bool,
    counts: Counts,
}

impl<'a> Reel<'a> {
    fn new(exercise: &'a Exercise, case: &'a Case, counts_calls: bool) -> Self {
        let (frames, played, board, is_trying, counts) = Default::default();
        Self { exercise, case, counts_calls, frames, played, board, is_trying, counts }
    }

    fn play(&mut self, &Step { what, line, moment }: &Step, is_try: bool) {
        let is_placement = what.action == Action::Place;
        self.exercise.mode.play(what, &mut self.board);
        self.is_trying = is_try && !self.counts_calls;
        self.counts.placements += u64::from(is_placement && !self.is_trying);
        self.counts.removals += u64::from(!is_placement);
        self.played += 1;
        let kind = match what.action {
            // The expected search has no lines.
            Action::Remove if moment.is_none() && line > 0 => FrameKind::Left,
            Action::Remove => FrameKind::Removed,
            Action::Place if self.is_trying => FrameKind::Tried,
            Action::Place if self.is_solved() => FrameKind::Solved,
            Action::Place => FrameKind::Placed,
        };
        let kept = self.board.len() - usize::from(is_placement);
        let (square, step, counts) = (what.square, self.played, self.counts_now());
        self.frames.push(Frame { kind, square, step, line, moment, kept, counts });
    }

    /// Gives a frame of its own to a fault that is no step.
    fn omit(&mut self, wrong: &Deviation, line: u32) {
        if wrong.reason.passes_over() || wrong.reason == Reason::UnreportedRemove {
            self.board.truncate(wrong.board.len());
            self.is_trying = false;
            let (kind, square, step) = (FrameKind::Omitted, wrong.square, self.played + 1);
            let (kept, counts) = (self.board.len(), self.counts_now());
            self.frames.push(Frame { kind, square, step, line, moment: None, kept, counts });
        }
    }

    fn counts_now(&self) -> Counts {
        if self.counts_calls {
            return self.counts;
        }
        let standing = self.board.len() - usize::from(self.is_trying);
        Counts { removals: self.counts.placements.saturating_sub(standing as u64), ..self.counts }
    }

    fn is_solved(&self) -> bool {
        let (board, puzzle) = (&self.board, &self.exercise.puzzle);
        let is_safe = |at: usize| {
            board[at].is_within(self.case.size)
                && puzzle.conflict(&board[..at], board[at]).is_none()
        };
        puzzle.board && board.len() as i32 == self.case.size && (0..board.len()).all(is_safe)
    }

    /// The story of a learner's run, with no frame if its steps are not sure.
    fn finish(
        mut self,
        diagnosed: &Diagnosed,
        seen: &Observation,
        counts: Option<Counts>,
        line: Option<u32>,
    ) -> Story {
        let is_unsure =
            diagnosed.is_misread || diagnosed.judgement.step_source == StepSource::Unfollowed;
        if is_unsure || seen.ending == Ending::Skipped {
            let empty = Self::new(self.exercise, self.case, self.counts_calls);
            return Story { is_unsure, ..empty.into_story(None) };
        }
        if !seen.cut_short {
            self.end(seen.steps.len(), counts, line);
        }
        self.into_story((!seen.cut_short && !seen.ending.is_stopped()).then_some(seen.steps.len()))
    }

    /// Adds the last frame, if all `total` steps were played. `counts` are those at the end, if known.
    fn end(&mut self, total: usize, counts: Option<Counts>, line: Option<u32>) {
        if self.played == total {
            let counts = counts.unwrap_or(self.counts_now());
            let standing = counts.placements.saturating_sub(counts.removals) as usize;
            let kept =
                if self.counts_calls { self.board.len() } else { standing.min(self.board.len()) };
            let (kind, square, step) = (FrameKind::Ended, Square { row: 0, col: 0 }, total);
            let line = line.unwrap_or(0);
            self.frames.push(Frame { kind, square, step, line, moment: None, kept, counts });
        }
    }

    fn into_story(self, total: Option<usize>) -> Story {
        let mut board = Vec::new();
        let solves_from_corner = |what: &Move| {
            what.apply(&mut board);
            board.len() as i32 == self.case.size
                && board.first().is_some_and(|piece| piece.col == 0)
        };
        let corner = self.exercise.puzzle.board && self.case.moves.iter().any(solves_from_corner);
        Story {
            input: self.case.input.clone(),
            label: self.exercise.label(self.case),
            size: self.case.size,
            frames: self.frames,
            total,
            shown: self.played,
            corner: Some(corner),
            ..Story::default()
        }
    }
}
