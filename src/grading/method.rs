//! Checks a file against what its exercise forbids and requires.

use super::cut;
use super::session::Session;
use crate::model::breach::{Breach, RECURSION};
use crate::model::observation::Observation;
use crate::runner::Runner;
use crate::support::error::Result;
use crate::syntax::cut::Cut;
use crate::syntax::uses;

/// The first thing that is used though it is forbidden, or else the first that is lacking.
pub fn breach(session: &Session, runner: &Runner, seen: &[Observation]) -> Result<Option<Breach>> {
    let (exercise, syntax) = (runner.exercise, &session.parsed.syntax);
    let line_of = |word: &str| match word {
        RECURSION => uses::recursion(syntax),
        name => uses::name(syntax, name),
    };
    let mut used = exercise.forbid.iter().filter_map(|word| Some((word, line_of(word)?)));
    if let Some((word, line)) = used.next() {
        return Ok(Some(Breach::Uses(word.clone(), line)));
    }
    if let Some(word) = exercise.require.iter().find(|word| line_of(word).is_none()) {
        return Ok(Some(Breach::Lacks(word.clone())));
    }
    if cut::knows_answers(exercise, seen)
        && exercise.require.iter().any(|word| word == RECURSION)
        && let Some(Cut { switch, lines, .. }) = Cut::of_recursions(syntax)
        && let Some(program) = session.edited(switch)?
        && cut::answers_survive(&runner.recording(&program), seen)?
    {
        return Ok(Some(Breach::IdleRecursion(lines[0])));
    }
    Ok(None)
}
