//! The author's picture of each frame of a replay.

use super::Grader;
use crate::course::{Case, Exercise};
use crate::diagnose::Diagnosed;
use crate::explain::{drawing, story};
use crate::model::book::Book;
use crate::model::ruling::{Grid, Trouble};
use crate::model::story::{FrameKind, Story};
use crate::support::error::Result;

impl Grader<'_> {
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
