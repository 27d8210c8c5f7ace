//! What the replay page plays: each case's frames, with the learner's variables and the author's pictures.

use super::custom_run::run_custom;
use super::grader::{Assessment, Depth, Grader, examine};
use super::snapshots;
use crate::course::{Case, Exercise};
use crate::diagnose::Diagnosed;
use crate::explain::{drawing, story};
use crate::language::source::Source;
use crate::model::report::Report;
use crate::model::rules_cache::RulesCache;
use crate::model::ruling::{Grid, Trouble};
use crate::model::story::{Frame, FrameKind, Story};
use crate::observe::CustomObservation;
use crate::runner::{self, Runner};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

impl Grader<'_> {
    /// The report on a file, with its search on each visible case and last on `custom`. A file that
    /// cannot be run has no stories.
    pub fn replay(
        &self,
        exercise: &Exercise,
        source: &Source,
        custom: Option<&Case>,
    ) -> Result<(Report, Vec<Story>)> {
        let diagnostics = match self.open(exercise, source, true)? {
            Ok(built) => built,
            Err(failure) => {
                return Ok((self.assess(exercise, source, &Err(failure))?.report, Vec::new()));
            }
        };
        let session = &diagnostics.session;
        let runs = examine(&diagnostics, exercise, Depth::Causes)?;
        let Assessment { diagnosed, report } = self.assess(exercise, source, &runs)?;
        let (Some(diagnosed), Ok(observed)) = (diagnosed, &runs) else {
            return Ok((report, Vec::new()));
        };
        let mut stories = self.stories(exercise, Some(&diagnosed))?;
        let custom =
            custom.map(|case| run_custom(session, exercise, observed, case)).transpose()?;
        if let Some((custom, _)) = &custom {
            stories.push(self.custom_story(&diagnosed, custom)?);
        }

        let Some(build) = diagnostics.with_snapshots(&observed.seen)? else {
            return Ok((report, stories));
        };
        let runner = Runner::new(&session.program, exercise, observed.start);
        let visible =
            exercise.cases.iter().zip(&observed.seen.cases).filter(|(case, _)| !case.hidden);
        let cases = visible.chain(custom.iter().map(|(custom, _)| (&custom.case, &custom.seen)));
        for (story, (case, seen)) in stories.iter_mut().zip(cases) {
            let snapshots = snapshots::take(&build, &runner, case, seen)?;
            let at = |frame: &Frame| snapshots.get(&frame.moment?).cloned();
            story.variables =
                story.frames.iter().map(|frame| at(frame).unwrap_or_default()).collect();
        }
        Ok((report, stories))
    }

    fn custom_story(&self, diagnosed: &Diagnosed, custom: &CustomObservation) -> Result<Story> {
        let exercise = diagnosed.judgement.exercise;
        if custom.seen.steps.is_empty() && custom.counts.is_none() && custom.seen.has_ended() {
            return Err(Error::Input(msg!("custom-run.cannot-draw")));
        }
        let mut story = story::custom(&diagnosed.judgement, custom, self.locale);
        if exercise.script.is_some() {
            let rules_caches = [(&custom.case, custom.seen.rules_cache.clone())];
            // The rules need not be able to draw an input that their author never gave them.
            let drawn = runner::consult(&*self.executor, exercise, &rules_caches, || {
                pictures(&story, &rules_caches[0])
            })?;
            story.pictures = drawn.unwrap_or_default();
        }
        Ok(story)
    }

    /// The search on each visible case: the learner's, or else the expected one.
    pub fn stories(
        &self,
        exercise: &Exercise,
        diagnosed: Option<&Diagnosed>,
    ) -> Result<Vec<Story>> {
        let rules_caches: Vec<(&Case, RulesCache)> = match diagnosed {
            Some(diagnosed) => diagnosed
                .judgement
                .cases
                .iter()
                .map(|judged| (judged.case, judged.seen.rules_cache.clone()))
                .collect(),
            None => exercise.cases.iter().map(|case| (case, RulesCache::default())).collect(),
        };
        let told = || match diagnosed {
            Some(diagnosed) => story::learners(diagnosed, self.locale),
            None => story::expected(exercise),
        };
        let mut stories = runner::consult(&*self.executor, exercise, &rules_caches, told)?;
        let Some(script) = &exercise.script else { return Ok(stories) };
        let visible = Vec::from_iter(rules_caches.iter().filter(|(case, _)| !case.hidden));
        let drawn = runner::consult(&*self.executor, exercise, &rules_caches, || {
            Vec::from_iter(
                stories.iter().zip(&visible).map(|(story, of_case)| pictures(story, of_case)),
            )
        })?;
        for (story, pictures) in stories.iter_mut().zip(drawn) {
            story.pictures = pictures.map_err(|trouble| script.error(&trouble))?;
        }
        Ok(stories)
    }
}

/// The start, and then each frame. A piece that may be illegal has no picture if the rules cannot
/// draw it, or if it may lie outside the grid.
fn pictures(
    story: &Story,
    (case, rules_cache): &(&Case, RulesCache),
) -> std::result::Result<Vec<Option<Grid>>, Trouble> {
    let wrong = story.wrong.as_ref().map_or(usize::MAX, |(at, _)| *at);
    let step = story.wrong.as_ref().and_then(|(_, evidence)| evidence.step.as_ref());
    let clashes = step.is_some_and(|step| step.culprit.is_some());
    let (mut board, mut all) = (Vec::new(), vec![drawing::picture(rules_cache, &[])?]);
    for (at, frame) in story.frames.iter().enumerate() {
        board.truncate(frame.kept);
        let goes_down =
            matches!(frame.kind, FrameKind::Placed | FrameKind::Solved | FrameKind::Tried);
        board.extend(goes_down.then_some(frame.square));
        all.push(if frame.kind == FrameKind::Tried || at >= wrong {
            let is_inside = !goes_down || case.spans(frame.square) || (at == wrong && clashes);
            if is_inside { drawing::picture(rules_cache, &board).ok().flatten() } else { None }
        } else {
            drawing::picture(rules_cache, &board)?
        });
    }
    Ok(all)
}
