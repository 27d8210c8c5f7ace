//! Tells when two files are one program, once names, comments and layout are set aside.

use crate::course::Exercise;
use crate::language::source::Source;
use crate::model::report::Report;
use crate::syntax::outline::outline;
use crate::syntax::skeleton::skeleton;

/// A file with fewer words than this is a stub, and all stubs are alike.
const FEWEST_WORDS: usize = 30;

/// `None` for a file that everyone may rightly have: a starter, or the lesson's own function.
pub fn digest(source: &Source, exercise: &Exercise, report: &Report) -> Option<blake3::Hash> {
    if report.is_untouched() || report.ungraded.is_some() {
        return None;
    }
    let syntax = source.parse().ok()?;
    if exercise.lesson_function
        && report.passed()
        && outline(&syntax, &exercise.entries, exercise.arity()).lessons_function
    {
        return None;
    }
    let words = skeleton(&syntax);
    syntax.was_read_whole().ok()?;
    (words.len() >= FEWEST_WORDS).then(|| blake3::hash(words.join(" ").as_bytes()))
}
