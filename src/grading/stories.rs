//! What the replay page plays: each case's frames, with the learner's variables and the author's pictures.

use super::custom_run::run_custom;
use super::session::Session;
use super::snapshots::{Snapshots, Snapshotter};
use super::{Assessment, Depth, Grader};
use crate::course::{Case, Exercise};
use crate::diagnose::Diagnosed;
use crate::explain::{drawing, story};
use crate::judge::CustomObservation;
use crate::language::source::Source;
use crate::model::observation::Observations;
use crate::model::report::Report;
use crate::model::rules_cache::RulesCache;
use crate::model::ruling::{Grid, Trouble};
use crate::model::story::{Frame, FrameKind, Story};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

/// What is recorded for a replay, besides what grading does.
struct Extras {
    own: Option<CustomObservation>,
    /// For each visible case, and then for the learner's own.
    snapshots: Vec<Snapshots>,
}

impl Grader<'_> {
    /// The report on a file, with its search on each visible case and last on `own`. A file that
    /// cannot be run has no stories.
    pub fn replay(
        &self,
        exercise: &Exercise,
        source: &Source,
        own: Option<&Case>,
    ) -> Result<(Report, Vec<Story>)> {
        let further = |session: &Session, seen: &mut Observations| extras(session, seen, own);
        let (runs, extras) = match self.run_and(exercise, source, Depth::Causes, further)? {
            Ok((watched, extras)) => (Ok(watched), Some(extras)),
            Err(failure) => (Err(failure), None),
        };
        let Assessment { diagnosed, report } = self.assess(exercise, source, &runs)?;
        let Some((diagnosed, extras)) = diagnosed.zip(extras) else {
            return Ok((report, Vec::new()));
        };
        let mut stories = self.stories(exercise, Some(&diagnosed))?;
        if let Some(own) = &extras.own {
            stories.push(self.own_story(&diagnosed, own)?);
        }
        for (story, snapshots) in stories.iter_mut().zip(&extras.snapshots) {
            let at =
                |frame: &Frame| frame.moment.and_then(|moment| snapshots.get(&moment)).cloned();
            story.variables = story.frames.iter().map(|own| at(own).unwrap_or_default()).collect();
        }
        Ok((report, stories))
    }

    fn own_story(&self, diagnosed: &Diagnosed, own: &CustomObservation) -> Result<Story> {
        let exercise = diagnosed.judgement.exercise;
        if own.seen.steps.is_empty() && own.counts.is_none() && own.seen.has_ended() {
            return Err(Error::Input(msg!("custom-run.cannot-draw")));
        }
        let mut story = story::own(&diagnosed.judgement, own, self.locale);
        if exercise.script.is_some() {
            let rules_caches = [(&own.case, own.seen.rules_cache.clone())];
            // The rules need not be able to draw an input that their author never gave them.
            let drawn = self
                .runner
                .consult(exercise, &rules_caches, || pictures(&story, &rules_caches[0]))?;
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
            Some(own) => own
                .judgement
                .cases
                .iter()
                .map(|own| (own.case, own.seen.rules_cache.clone()))
                .collect(),
            None => exercise.cases.iter().map(|case| (case, RulesCache::default())).collect(),
        };
        let told = || match diagnosed {
            Some(diagnosed) => story::learners(diagnosed, self.locale),
            None => story::expected(exercise),
        };
        let mut stories = self.runner.consult(exercise, &rules_caches, told)?;
        let Some(script) = &exercise.script else { return Ok(stories) };
        let visible = Vec::from_iter(rules_caches.iter().filter(|(case, _)| !case.hidden));
        let drawn = self.runner.consult(exercise, &rules_caches, || {
            Vec::from_iter(stories.iter().zip(&visible).map(|(story, own)| pictures(story, own)))
        })?;
        for (story, pictures) in stories.iter_mut().zip(drawn) {
            story.pictures = pictures.map_err(|trouble| script.error(&trouble))?;
        }
        Ok(stories)
    }
}

fn extras(session: &Session, seen: &Observations, own: Option<&Case>) -> Result<Extras> {
    let own = own.map(|case| run_custom(session, seen, case)).transpose()?.map(|(own, _)| own);
    let Some(snapshotter) = Snapshotter::new(session, seen)? else {
        return Ok(Extras { own, snapshots: Vec::new() });
    };
    let cases = session.request.exercise.cases.iter().zip(&seen.cases);
    let visible = cases.filter(|(case, _)| !case.hidden);
    let all = visible.chain(own.iter().map(|own| (&own.case, &own.seen)));
    let snapshots = all.map(|(case, seen)| snapshotter.on(case, seen)).collect::<Result<_>>()?;
    Ok(Extras { own, snapshots })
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
            drawing::picture(rules_cache, &board).ok().flatten().filter(|_| is_inside)
        } else {
            drawing::picture(rules_cache, &board)?
        });
    }
    Ok(all)
}
