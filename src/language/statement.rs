//! An exercise's statement: its author's text, and then what the spec says of it.

use itertools::Itertools;

use super::Language;
use crate::course::{Case, Exercise};
use crate::model::answer::{Answer, Returns};
use crate::model::comparison::{Compare, Tolerance};
use crate::support::catalogue::{Locale, Msg, fill, msg, say};
use crate::support::text;

const EXAMPLES: usize = 3;
const EXAMPLE_LINES: usize = 12;
const EXAMPLE_COLUMNS: usize = 74;

/// It is plain text that is Markdown too. Any calls in it are written as `language` writes them.
pub fn statement(exercise: &Exercise, language: &Language, locale: Locale) -> String {
    let call = |name| (name, (language.grader_call)(name, &exercise.piece_names()));
    let head = (language.signature)(&exercise.entries[0], exercise);
    let known = [call("place"), call("remove"), ("signature", head.clone())];
    let mut paragraphs = vec![fill(exercise.statement.get(locale), &known)];
    if exercise.has_args && !paragraphs[0].contains(&head) {
        paragraphs.push(say!(locale, "statement.head", head = head));
    }
    paragraphs.extend(head.contains("answer_length").then(|| say!(locale, "statement.length")));
    paragraphs.extend(exercise.method(locale));
    let examples = exercise.cases.iter().filter(|case| !case.hidden).take(EXAMPLES);
    if exercise.returns == Returns::Text {
        for (number, case) in (1..).zip(examples) {
            paragraphs.push(say!(locale, "statement.input", number = number));
            paragraphs.push(block(&case.input, locale));
            paragraphs.push(say!(locale, "statement.output", number = number));
            paragraphs.push(block(&case.answer.to_string(), locale));
        }
    } else {
        paragraphs.push(say!(locale, "statement.examples"));
        paragraphs.push(examples.map(|case| example_call(exercise, case, locale)).join("\n"));
    }
    paragraphs.push(terms(exercise, language).iter().map(|term| locale.say(term)).join(" "));
    paragraphs.join("\n\n")
}

/// The start of a program's input or output, set in as code.
fn block(whole: &str, locale: Locale) -> String {
    if whole.trim().is_empty() {
        return format!("    ({})", say!(locale, "table.empty"));
    }
    let whole = text::visible(whole.trim_end());
    let mut lines = Vec::from_iter(whole.lines().take(EXAMPLE_LINES + 1));
    if let Some(next) = lines.get_mut(EXAMPLE_LINES) {
        *next = "…";
    }
    lines.iter().map(|line| format!("    {}", text::clip(line, EXAMPLE_COLUMNS))).join("\n")
}

fn example_call(exercise: &Exercise, case: &Case, locale: Locale) -> String {
    let answer = match &case.answer {
        Answer::None => say!(locale, "table.none"),
        answer => answer.to_string(),
    };
    let most = EXAMPLE_COLUMNS * EXAMPLE_LINES / EXAMPLES;
    let [args, answer] = [&case.input, &answer].map(|part| text::clip(&text::one_line(part), most));
    let call = format!("{}({args})", exercise.entries[0]);
    let fits = text::width(&call) + text::width(&format!(" → {answer}")) <= EXAMPLE_COLUMNS;
    let example = format!("{call}{}→ {answer}", if fits { ' ' } else { '\n' });
    textwrap::indent(&text::wrap(&example, EXAMPLE_COLUMNS), "    ")
}

/// The limits, and whatever else decides a verdict.
fn terms(exercise: &Exercise, language: &Language) -> Vec<Msg> {
    let (limits, comparison) = (exercise.limits_in(language.name), exercise.comparison);
    let mut terms =
        vec![msg!("statement.limits", seconds = limits.cpu_seconds, mib = limits.memory_mib)];
    let differs = limits.cpu_seconds > exercise.limits.cpu_seconds;
    terms.extend(differs.then(|| msg!("statement.by-language", language = language.name)));
    if exercise.validator.is_some() {
        terms.push(msg!("statement.validator"));
    } else {
        terms.extend(match comparison.compare {
            Compare::Lines => None,
            Compare::Tokens => Some(msg!("statement.tokens")),
            Compare::Exact => Some(msg!("statement.exact")),
        });
        terms.extend(comparison.ignores_case.then(|| msg!("statement.any-case")));
        terms.extend(comparison.tolerance.and_then(tolerance));
    }
    terms.extend(exercise.strict_exit.then(|| msg!("statement.strict-exit")));
    if !exercise.supplied.is_empty() {
        let files = exercise.supplied.iter().map(|file| format!("`{}`", file.name)).join(", ");
        terms.push(msg!("statement.supplied", files = files));
        let mut of_use = exercise.supplied.iter().filter(|file| language.takes_as_part(&file.name));
        let has_header = of_use.any(|file| super::is_header(&file.name));
        terms.extend(has_header.then(|| msg!("statement.header")));
    }
    terms
}

fn tolerance(Tolerance { absolute, relative }: Tolerance) -> Option<Msg> {
    let key = match (absolute > 0.0, relative > 0.0) {
        (true, true) => "statement.either",
        (true, false) => "statement.absolute",
        (false, true) => "statement.relative",
        (false, false) => return None,
    };
    Some(msg!(key, absolute = format!("{absolute:?}"), relative = format!("{relative:?}")))
}
