//! Why a file could not be run, in the learner's terms.

use super::excerpt;
use crate::course::Exercise;
use crate::language::source::Source;
use crate::model::answer::Returns;
use crate::model::failure::{Advice, Complaint, Excess, Failure, Place};
use crate::model::part::Part;
use crate::model::report::{Problem, Verdict};
use crate::support::catalogue::{Locale, Msg, msg, say};
use crate::support::text;

const MOST_COMPLAINTS: usize = 3;
const MOST_HELP: usize = 2;
const MESSAGE_COLUMNS: usize = 300;

/// Valid code that cannot be started has failed, and has no compile error.
pub fn verdict(failure: &Failure) -> Verdict {
    match failure {
        Failure::NoEntry
        | Failure::WrongSignature(_)
        | Failure::Refused(_)
        | Failure::NotInLanguage
        | Failure::CountsCases => Verdict::Fail,
        _ => Verdict::CompileError,
    }
}

/// The head of the exercise's function, under its usual name.
pub fn signature(exercise: &Exercise, source: &Source) -> String {
    (source.language.signature)(&exercise.entries[0], exercise)
}

pub fn problems(
    exercise: &Exercise,
    failure: &Failure,
    source: &Source,
    locale: Locale,
) -> Vec<Problem> {
    let plain = |message: Msg| Problem {
        message: text::visible(&locale.say(&message)),
        ..Problem::default()
    };
    let signature = signature(exercise, source);
    let problem = match failure {
        Failure::Empty | Failure::NoEntry
            if exercise.returns == Returns::Text || (source.language.arity)(exercise).is_none() =>
        {
            plain(msg!("build.silent"))
        }
        Failure::Empty => plain(msg!("build.empty", signature = signature)),
        Failure::NoEntry => {
            let (usual, others) = (&exercise.entries[0], &exercise.entries[1..]);
            let key = if exercise.has_args { "build.no-function" } else { "build.no-solve" };
            let others: Vec<_> = others.iter().map(|name| format!("`{name}`")).collect();
            let help = (!others.is_empty())
                .then(|| say!(locale, "build.other-entries", names = others.join(", ")));
            Problem {
                help: help.into_iter().collect(),
                ..plain(msg!(key, name = usual, signature = signature))
            }
        }
        Failure::WrongSignature(entry) => {
            let signature = (source.language.signature)(&entry.name, exercise);
            Problem {
                line: Some(entry.line),
                excerpts: excerpt::whole(source, entry.line).into_iter().collect(),
                ..plain(msg!("build.signature", name = entry.name, signature = signature))
            }
        }
        Failure::Pasted(pasted) => {
            let place =
                Place { line: pasted.line, columns: pasted.column..pasted.column + 1, label: None };
            let excerpts = excerpt::underlined(source, &place).into_iter().collect();
            let mut in_its_part = *pasted;
            in_its_part.line =
                Part::of(&source.parts, pasted.line).map_or(pasted.line, |(_, line)| line);
            let message = in_its_part.message();
            Problem { line: Some(pasted.line), excerpts, ..plain(message) }
        }
        Failure::NotInLanguage => plain(msg!("build.not-in-language")),
        Failure::CountsCases => plain(msg!("build.counts-cases")),
        Failure::NotLinked => plain(msg!("build.link")),
        Failure::TooSlow { seconds, .. } => plain(msg!("build.too-slow", seconds = seconds)),
        Failure::TooBig => plain(msg!("build.too-big")),
        Failure::Refused(Excess::Seconds(seconds)) => {
            plain(msg!("build.slow-to-read", seconds = seconds))
        }
        Failure::Refused(Excess::Depth(levels)) => plain(msg!("build.too-deep", levels = levels)),
        Failure::Refused(Excess::Steps) => plain(msg!("build.too-tangled")),
        Failure::Rejected(complaints) => {
            let shown = complaints.iter().take(MOST_COMPLAINTS);
            let shown = shown.map(|found| complaint(found, exercise, source, locale));
            let more = (complaints.len() > MOST_COMPLAINTS).then(|| plain(msg!("build.more")));
            return shown.chain(more).collect();
        }
    };
    vec![problem]
}

pub fn advice(advice: &Advice, exercise: &Exercise, source: &Source) -> Msg {
    let language = source.language;
    match advice {
        Advice::OnlyStandardLibrary => msg!("build.outside-crate"),
        Advice::OneFile => msg!("build.one-file"),
        Advice::Undefined => msg!("build.undefined"),
        Advice::IsCpp => msg!("build.is-cpp"),
        Advice::ImportGrader => {
            msg!("build.import-grader", line = language.grader_import.unwrap_or_default())
        }
        Advice::GraderSpelling => {
            msg!(
                "build.grader-spelling",
                call = (language.grader_call)("place", &exercise.piece_names())
            )
        }
        Advice::TwoNumbers if exercise.observe => msg!("build.calls-not-needed"),
        Advice::TwoNumbers => msg!("build.two-numbers"),
        Advice::Declare(line) => msg!("build.declare", line = line),
        Advice::LibrarysName(name) => msg!("build.librarys-name", name = name),
        Advice::HugeArray => msg!("build.huge-array"),
    }
}

fn complaint(
    complaint: &Complaint,
    exercise: &Exercise,
    source: &Source,
    locale: Locale,
) -> Problem {
    let tidy = |message: &String| text::clip(&text::one_line(message), MESSAGE_COLUMNS);
    let places = complaint.places.iter();
    let mut excerpts: Vec<_> =
        places.filter_map(|place| excerpt::underlined(source, place)).collect();
    let line = excerpts.first().map(|excerpt| excerpt.line);
    excerpts.sort_by_key(|excerpt| excerpt.line);
    let help = match &complaint.advice {
        Some(known) => vec![text::visible(&locale.say(&advice(known, exercise, source)))],
        None => complaint.help.iter().take(MOST_HELP).map(tidy).collect(),
    };
    Problem {
        explanation: meaning(complaint, source).map(|message| locale.say(&message)),
        message: tidy(&complaint.message),
        code: complaint.code.clone(),
        file: None,
        line,
        excerpts,
        help,
    }
}

/// What one of the language's common errors means.
fn meaning(complaint: &Complaint, source: &Source) -> Option<Msg> {
    let said = complaint.message.replace(['‘', '’'], "'");
    let fits = |words: &str| complaint.code.as_deref() == Some(words) || said.contains(words);
    let (_, key) = source.language.common_errors.iter().find(|(words, _)| fits(words))?;
    Some(msg!(*key))
}
