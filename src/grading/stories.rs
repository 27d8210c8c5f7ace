//! What the replay page plays: each case's frames, with the learner's variables and the author's pictures.

use super::glimpses::{Glimpser, Glimpses};
use super::outing::run_own;
use super::workbench::Workbench;
use super::{Assessment, Depth, Grader};
use crate::course::{Case, Exercise};
use crate::diagnose::Diagnosed;
use crate::explain::{drawing, story};
use crate::judge::OwnRun;
use crate::language::source::Source;
use crate::model::book::Book;
use crate::model::observation::Observations;
use crate::model::report::Report;
use crate::model::ruling::{Grid, Trouble};
use crate::model::story::{Frame, FrameKind, Story};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

/// What is recorded for a replay, besides what grading does.
struct Extras {
    own: Option<OwnRun>,
    /// For each visible case, and then for the learner's own.
    glimpses: Vec<Glimpses>,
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
        let further = |bench: &Workbench, seen: &mut Observations| extras(bench, seen, own);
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
        for (story, glimpses) in stories.iter_mut().zip(&extras.glimpses) {
            let at = |frame: &Frame| frame.moment.and_then(|moment| glimpses.get(&moment)).cloned();
            story.variables = story.frames.iter().map(|own| at(own).unwrap_or_default()).collect();
        }
        Ok((report, stories))
    }

    fn own_story(&self, diagnosed: &Diagnosed, own: &OwnRun) -> Result<Story> {
        let exercise = diagnosed.judgement.exercise;
        if own.seen.steps.is_empty() && own.counts.is_none() && own.seen.has_ended() {
            return Err(Error::Input(msg!("outing.cannot-draw")));
        }
        let mut story = story::own(&diagnosed.judgement, own, self.locale);
        if exercise.script.is_some() {
            let books = [(&own.case, own.seen.book.clone())];
            // The rules need not be able to draw an input that their author never gave them.
            let drawn = self.runner.consult(exercise, &books, || pictures(&story, &books[0]))?;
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
        let books: Vec<(&Case, Book)> = match diagnosed {
            Some(own) => {
                own.judgement.cases.iter().map(|own| (own.case, own.seen.book.clone())).collect()
            }
            None => exercise.cases.iter().map(|case| (case, Book::default())).collect(),
        };
        let told = || match diagnosed {
            Some(diagnosed) => story::learners(diagnosed, self.locale),
            None => story::expected(exercise),
        };
        let mut stories = self.runner.consult(exercise, &books, told)?;
        let Some(script) = &exercise.script else { return Ok(stories) };
        let visible = Vec::from_iter(books.iter().filter(|(case, _)| !case.hidden));
        let drawn = self.runner.consult(exercise, &books, || {
            Vec::from_iter(stories.iter().zip(&visible).map(|(story, own)| pictures(story, own)))
        })?;
        for (story, pictures) in stories.iter_mut().zip(drawn) {
            story.pictures = pictures.map_err(|trouble| script.error(&trouble))?;
        }
        Ok(stories)
    }
}

fn extras(bench: &Workbench, seen: &Observations, own: Option<&Case>) -> Result<Extras> {
    let own = own.map(|case| run_own(bench, seen, case)).transpose()?.map(|(own, _)| own);
    let Some(glimpser) = Glimpser::new(bench, seen)? else {
        return Ok(Extras { own, glimpses: Vec::new() });
    };
    let cases = bench.order.exercise.cases.iter().zip(&seen.cases);
    let visible = cases.filter(|(case, _)| !case.hidden);
    let all = visible.chain(own.iter().map(|own| (&own.case, &own.seen)));
    let glimpses = all.map(|(case, seen)| glimpser.on(case, seen)).collect::<Result<_>>()?;
    Ok(Extras { own, glimpses })
}

/// The start, and then each frame. A piece that may be illegal has no picture if the rules cannot
/// draw it, or if it may lie outside the grid.
fn pictures(
    story: &Story,
    (case, book): &(&Case, Book),
) -> std::result::Result<Vec<Option<Grid>>, Trouble> {
    let wrong = story.wrong.as_ref().map_or(usize::MAX, |(at, _)| *at);
    let step = story.wrong.as_ref().and_then(|(_, evidence)| evidence.step.as_ref());
    let clashes = step.is_some_and(|step| step.culprit.is_some());
    let (mut board, mut all) = (Vec::new(), vec![drawing::picture(book, &[])?]);
    for (at, frame) in story.frames.iter().enumerate() {
        board.truncate(frame.kept);
        let goes_down =
            matches!(frame.kind, FrameKind::Placed | FrameKind::Solved | FrameKind::Tried);
        board.extend(goes_down.then_some(frame.square));
        all.push(if frame.kind == FrameKind::Tried || at >= wrong {
            let is_inside = !goes_down || case.spans(frame.square) || (at == wrong && clashes);
            drawing::picture(book, &board).ok().flatten().filter(|_| is_inside)
        } else {
            drawing::picture(book, &board)?
        });
    }
    Ok(all)
}
