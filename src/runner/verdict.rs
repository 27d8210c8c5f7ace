//! Says whether a program's output is right as soon as it comes, so that a long one need not be kept.

use crate::course::case_file::{KEPT_BYTES, TextFile};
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

/// It says nothing where the answer speaks for itself. `printed` is all of the run's output.
pub fn ruling(
    executor: &dyn Executor,
    exercise: &Exercise,
    case: &Case,
    run: &Recording,
    printed: &[u8],
) -> Result<Ruling> {
    let is_needed = exercise.is_recorded && !is_literal(exercise, case);
    let (true, Some(Answer::Text(given))) = (is_needed, run.seen.answer()) else {
        return Ok(Ruling::default());
    };
    let in_file = case.long_answer().map(TextFile::read).transpose()?;
    let expected = in_file.unwrap_or_else(|| exercise.comparison.file_of(&case.answer));
    if let Some(validator) = &exercise.validator {
        let input = &with_line_end(case.whole_input()?.into_owned());
        return validated(
            executor,
            validator,
            &Validated { input, answer: &expected, output: printed },
        );
    }
    let mut difference = None;
    if expected.as_bytes() != printed {
        let expected = exercise.comparison.answer_in(&expected).to_string();
        difference = exercise.comparison.difference(&expected, given).map(Box::new);
    }
    Ok(Ruling { accepts: Some(difference.is_none()), difference, ..Ruling::default() })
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
