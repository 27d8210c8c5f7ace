//! Says whether a program's output is right as soon as it comes, so that a long one need not be kept.

use std::borrow::Cow;

use crate::course::case_file::KEPT_BYTES;
use crate::course::validator::Validator;
use crate::course::{Case, Exercise};
use crate::exec::{End, Executor, Validated, tail, with_line_end};
use crate::model::answer::{Answer, Returns};
use crate::model::comparison::Comparison;
use crate::model::observation::{Ending, Recording};
use crate::model::ruling::Ruling;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::text;

/// The exit statuses by which a validator accepts and rejects.
const ACCEPTED: i32 = 42;
const REJECTED: i32 = 43;
const MESSAGE_COLUMNS: usize = 300;

/// Whether the output will do just if it is the expected text, of which the case has all.
pub fn is_literal(exercise: &Exercise, case: &Case) -> bool {
    exercise.returns != Returns::Text
        || (exercise.comparison == Comparison::default()
            && exercise.validator.is_none()
            && case.long_answer().is_none())
}

/// Gives the run its ruling, where the answer does not say that by itself. `printed` is all its output.
pub fn rule(
    executor: &dyn Executor,
    exercise: &Exercise,
    case: &Case,
    (run, printed): (&mut Recording, &[u8]),
) -> Result<()> {
    let Some(Answer::Text(given)) = run.seen.answer() else { return Ok(()) };
    if !exercise.is_recorded || is_literal(exercise, case) {
        return Ok(());
    }
    let expected = match case.long_answer() {
        Some(file) => Cow::Owned(exercise.comparison.answer_in(&file.read()?)),
        None => Cow::Borrowed(&case.answer),
    };
    let Answer::Text(expected) = &*expected else { return Ok(()) };
    run.seen.ruling = match &exercise.validator {
        Some(validator) => {
            let (input, answer) = (case.whole_input()?.into_owned(), expected.clone());
            let [input, answer] = &[input, answer].map(with_line_end);
            validated(executor, validator, &Validated { input, answer, output: printed })?
        }
        None => {
            let difference = exercise.comparison.difference(expected, given).map(Box::new);
            Ruling { accepts: Some(difference.is_none()), difference, ..Ruling::default() }
        }
    };
    Ok(())
}

/// Of a long output on a streamed case, keeps the start, and a digest by which it differs from any other.
pub fn abridge(case: &Case, run: &mut Recording) {
    if !case.is_streamed {
        return;
    }
    run.output = String::new();
    // The expected answer is then whole, and a right one has to stay equal to it.
    let is_expected = run.seen.answer() == Some(&case.answer);
    if let Ending::Answered(Answer::Text(given)) = &mut run.seen.ending
        && given.len() > KEPT_BYTES
        && !is_expected
    {
        let digest = blake3::hash(given.as_bytes()).to_hex();
        *given = format!("{}… ({})", &given[..given.floor_char_boundary(KEPT_BYTES)], &digest[..8]);
    }
}

fn validated(executor: &dyn Executor, validator: &Validator, texts: &Validated) -> Result<Ruling> {
    let output = executor.validate(validator, texts)?;
    let tidy = |bytes: &[u8]| {
        let words = text::from_bytes(bytes).split_whitespace().collect::<Vec<_>>().join(" ");
        text::clip(&words, MESSAGE_COLUMNS)
    };
    let problem = match output.end {
        End::Exited(status @ (ACCEPTED | REJECTED)) => {
            let has_objection = status == REJECTED && !output.channel.is_empty();
            let objection = has_objection.then(|| tidy(&output.channel).into());
            return Ok(Ruling {
                accepts: Some(status == ACCEPTED),
                objection,
                ..Ruling::default()
            });
        }
        End::Exited(status) => msg!("validator.status", status = status),
        End::Exceeded(_) => msg!("validator.limit"),
        _ => msg!("validator.crashed"),
    };
    // What it says may be of a hidden case, so it is for the log alone.
    tracing::debug!(said = tidy(tail(&output.stderr, MESSAGE_COLUMNS)), "the validator failed");
    Err(Error::Spec { place: validator.path.clone(), problem })
}
