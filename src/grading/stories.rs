//! What the replay page plays: each case's frames, with the learner's variables and the author's pictures.

use std::mem::take;
use std::rc::Rc;

use super::custom_run::run_custom;
use super::diagnostic::{Diagnostics, Instrumented};
use super::grader::{Assessment, Depth, Grader, examine};
use super::lit_line::{self, LitLine};
use super::observing;
use super::session::Session;
use super::snapshots::{self, Extent, SnapshotRun};
use super::stages::Observed;
use crate::course::{Case, Exercise};
use crate::diagnose::{Diagnosed, diagnose};
use crate::explain::{drawing, story};
use crate::language::Language;
use crate::language::source::Source;
use crate::model::observation::{Observation, Observations};
use crate::model::report::Report;
use crate::model::rules_cache::RulesCache;
use crate::model::ruling::{Grid, Trouble};
use crate::model::story::{Frame, FrameKind, Story};
use crate::observe::CustomObservation;
use crate::runner;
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
        let mut stories = self.stories(exercise, Some((&diagnosed, source.language)))?;
        let custom =
            custom.map(|case| run_custom(session, exercise, observed, case)).transpose()?;
        if let Some((custom, _)) = &custom {
            stories.push(self.custom_story(&diagnosed, custom, source.language)?);
        }

        let lit = LitLine::of(&report, source);
        if !diagnosed.is_misread {
            let custom = custom.as_ref().map(|(custom, _)| custom);
            let builds = builds(&diagnostics, &observed.seen, &stories, lit.as_ref())?;
            self.record_variables(session, exercise, observed, custom, &builds, &mut stories)?;
        }
        if let Some(lit) = lit {
            stories.iter_mut().for_each(|story| lit.light(story));
        }
        Ok((report, stories))
    }

    /// Runs each story's case again in its build, and gives the story the variables of that run.
    fn record_variables(
        &self,
        session: &Session,
        exercise: &Exercise,
        observed: &Observed,
        custom: Option<&CustomObservation>,
        builds: &[Rc<Instrumented>],
        stories: &mut [Story],
    ) -> Result<()> {
        let runner = session.runner(exercise, observed.start);
        let visible =
            exercise.cases.iter().zip(&observed.seen.cases).filter(|(case, _)| !case.hidden);
        let cases =
            Vec::from_iter(visible.chain(custom.map(|custom| (&custom.case, &custom.seen))));
        let run_all = |extent| {
            let run = |(build, (case, seen)): (&Rc<Instrumented>, &(&Case, &Observation))| {
                snapshots::run(build, &runner, case, seen, extent)
            };
            builds.iter().zip(&cases).map(run).collect::<Result<Vec<_>>>()
        };
        for ((story, (_, seen)), run) in stories.iter_mut().zip(&cases).zip(run_all(Extent::Start)?)
        {
            story.varies = !run.recording.repeats(seen);
            if !story.varies {
                add_variables(story, &run);
            }
        }
        if stories.iter().any(|story| story.varies) {
            self.tell_again(session, exercise, observed, run_all(Extent::Whole)?, stories)?;
        }
        Ok(())
    }

    /// A search that takes another order each time is played from the runs that wrote down its
    /// variables. A story that cannot be read from those stays as it is, with no variables.
    fn tell_again(
        &self,
        session: &Session,
        exercise: &Exercise,
        first: &Observed,
        mut runs: Vec<SnapshotRun>,
        stories: &mut [Story],
    ) -> Result<()> {
        let visible = exercise.without_hidden_cases();
        runs.truncate(visible.cases.len());
        let mut recordings = Vec::from_iter(runs.iter_mut().map(|run| take(&mut run.recording)));
        let mut seen = observing::observed(session, &visible, &mut recordings)?;
        if seen.step_source != first.seen.step_source {
            return Ok(());
        }
        let earlier = exercise.cases.iter().zip(&first.seen.cases).filter(|(case, _)| !case.hidden);
        for (again, (_, earlier)) in seen.cases.iter_mut().zip(earlier) {
            again.effort = earlier.effort;
        }
        let caches = observing::rules_caches(&visible, &seen.cases);
        let diagnosed =
            runner::consult(&*self.executor, &visible, &caches, || diagnose(&visible, &seen))?;
        let told = self.stories(&visible, Some((&diagnosed, session.parsed.source.language)))?;
        for ((story, again), (run, seen)) in
            stories.iter_mut().zip(told).zip(runs.iter().zip(&seen.cases))
        {
            if story.varies && !seen.steps.is_empty() && !seen.ending.is_stopped() {
                *story = Story { varies: true, ..again };
                add_variables(story, run);
            }
        }
        Ok(())
    }

    fn custom_story(
        &self,
        diagnosed: &Diagnosed,
        custom: &CustomObservation,
        language: &Language,
    ) -> Result<Story> {
        let exercise = diagnosed.judgement.exercise;
        if custom.seen.steps.is_empty() && custom.counts.is_none() && custom.seen.has_ended() {
            return Err(Error::Input(msg!("custom-run.cannot-draw")));
        }
        let mut story = story::custom(diagnosed, custom, language, self.locale);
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
        diagnosed: Option<(&Diagnosed, &Language)>,
    ) -> Result<Vec<Story>> {
        let rules_caches: Vec<(&Case, RulesCache)> = match diagnosed {
            Some((diagnosed, _)) => diagnosed
                .judgement
                .cases
                .iter()
                .map(|judged| (judged.case, judged.seen.rules_cache.clone()))
                .collect(),
            None => exercise.cases.iter().map(|case| (case, RulesCache::default())).collect(),
        };
        let told = || match diagnosed {
            Some((diagnosed, language)) => story::learners(diagnosed, language, self.locale),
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

/// For each story, the build that writes down its variables. There are none if no build can.
fn builds(
    diagnostics: &Diagnostics,
    seen: &Observations,
    stories: &[Story],
    lit: Option<&LitLine>,
) -> Result<Vec<Rc<Instrumented>>> {
    let Some(usual) = diagnostics.with_snapshots(seen)? else { return Ok(Vec::new()) };
    let build = |story: &Story| {
        let with_line = match lit {
            Some(lit) if lit.is_of_wrong_step(story) => {
                diagnostics.with_snapshots_on(lit.line, seen)?
            }
            _ => None,
        };
        Ok(with_line.unwrap_or_else(|| usual.clone()))
    };
    stories.iter().map(build).collect()
}

fn add_variables(story: &mut Story, run: &SnapshotRun) {
    let at = |frame: &Frame| run.at_steps.get(&frame.moment?).cloned();
    story.variables = story.frames.iter().map(|frame| at(frame).unwrap_or_default()).collect();
    story.read_at_fault =
        lit_line::at_wrong_step(story, &run.at_line).map(|at| at.variables.clone());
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
        let goes_down = frame.goes_down();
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
