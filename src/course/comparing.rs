//! The keys that say what kind of answer is asked for, and how it is compared.

use serde_json::Value;
use toml::Spanned;

use super::spec::{ExerciseSpec, ToleranceSpec};
use crate::model::answer::Returns;
use crate::model::comparison::{Comparison, Tolerance};
use crate::support::catalogue::msg;
use crate::support::document::Document;
use crate::support::error::Result;

/// Two right ways to work out a float differ in their last digits.
const ROUNDING: Tolerance = Tolerance::either(1e-9);

/// A number and a list hold integers, so a function that has to do with floats gives a value.
pub(super) fn returns(spec: &ExerciseSpec) -> Returns {
    let mut args =
        spec.cases.iter().flat_map(|case| &case.get_ref().args).flat_map(Spanned::get_ref);
    let has_floats = spec.tolerance.is_some() || has_float_answers(spec) || args.any(has_float);
    if has_floats && spec.returns != Returns::Text { Returns::Value } else { spec.returns }
}

pub(super) fn comparison(spec: &ExerciseSpec, document: &Document) -> Result<Comparison> {
    let for_output = [
        spec.compare.as_ref().map(Spanned::span),
        spec.ignore_case.as_ref().map(Spanned::span),
        spec.validator.as_ref().map(Spanned::span),
    ];
    if spec.returns != Returns::Text
        && let Some(span) = for_output.into_iter().flatten().next()
    {
        return Err(document.error(span, msg!("spec.only-text")));
    }
    let tolerance = spec.tolerance.as_ref().map(|written| {
        let tolerance = match *written.get_ref() {
            ToleranceSpec::Either(most) => Tolerance::either(most),
            ToleranceSpec::Each(tolerance) => tolerance,
        };
        let is_sound = |most: f64| most.is_finite() && most >= 0.0;
        if is_sound(tolerance.absolute) && is_sound(tolerance.relative) {
            Ok(tolerance)
        } else {
            Err(document.error(written.span(), msg!("spec.tolerance")))
        }
    });
    Ok(Comparison {
        compare: spec.compare.clone().map(Spanned::into_inner).unwrap_or_default(),
        ignores_case: spec.ignore_case.clone().is_some_and(Spanned::into_inner),
        tolerance: tolerance.transpose()?.or(has_float_answers(spec).then_some(ROUNDING)),
    })
}

fn has_float_answers(spec: &ExerciseSpec) -> bool {
    spec.cases.iter().flat_map(|case| &case.get_ref().answer).map(Spanned::get_ref).any(has_float)
}

fn has_float(value: &Value) -> bool {
    value.is_f64() || value.as_array().is_some_and(|items| items.iter().any(has_float))
}
