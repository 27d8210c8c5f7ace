//! Help and usage errors in the reader's language. clap words both in English, so the Korean
//! catalogue here has each English text as a key.

use std::collections::BTreeMap;
use std::error::Error as _;
use std::io::Write;
use std::path::Path;
use std::sync::LazyLock;

use anstream::AutoStream;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, ValueEnum};
use serde::Deserialize;

use super::context::usual_locale;
use crate::render::style::COLUMNS;
use crate::support::catalogue::{Locale, Msg, msg, say};
use crate::support::text;

#[derive(Default, Deserialize)]
struct Korean {
    /// Whole texts of ours.
    texts: BTreeMap<String, String>,
    /// What clap puts round them.
    fixed: BTreeMap<String, String>,
}

static KOREAN: LazyLock<Korean> =
    LazyLock::new(|| toml::from_str(include_str!("usage.ko.toml")).unwrap_or_default());

/// Prints the help or the error that kept `command` from being parsed, and ends the program.
pub fn exit(mut command: Command, stop: clap::Error) -> ! {
    let locale = locale();
    if locale == Locale::Ko {
        // This adds clap's own `help` and `--version`, which are translated with the rest.
        command.build();
        command = translated(command);
    }
    // `grade help submit --lang ko` would take the flag for a command.
    let mut args = Vec::from_iter(std::env::args_os());
    if let Some(at) = args.iter().position(|arg| arg == "--lang") {
        args.drain(at..args.len().min(at + 2));
    }
    let stop = command.try_get_matches_from(args).err().filter(is_help).unwrap_or(stop);
    if locale == Locale::En {
        stop.exit();
    }
    let said = if is_help(&stop) { help(&stop) } else { complaint(&stop) };
    let _ = match stop.use_stderr() {
        true => AutoStream::auto(std::io::stderr().lock()).write_all(said.as_bytes()),
        false => AutoStream::auto(std::io::stdout().lock()).write_all(said.as_bytes()),
    };
    std::process::exit(stop.exit_code())
}

/// The arguments could not be parsed, so `--lang` is looked for among them as they are.
fn locale() -> Locale {
    let args = Vec::from_iter(std::env::args_os().map(|arg| arg.to_string_lossy().into_owned()));
    let apart = args.windows(2).filter(|pair| pair[0] == "--lang").map(|pair| pair[1].as_str());
    let joined = args.iter().filter_map(|arg| arg.strip_prefix("--lang="));
    let named = apart.chain(joined).find_map(|name| Locale::from_str(name, false).ok());
    named.unwrap_or_else(|| usual_locale(Path::new(".")))
}

fn korean(english: &impl ToString) -> String {
    let english = english.to_string();
    KOREAN.texts.get(&english).cloned().unwrap_or(english)
}

fn is_help(stop: &clap::Error) -> bool {
    matches!(
        stop.kind(),
        ErrorKind::DisplayHelp
            | ErrorKind::DisplayVersion
            | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
    )
}

fn help(stop: &clap::Error) -> String {
    let page = stop.render().ansi().to_string();
    KOREAN.fixed.iter().fold(page, |page, (english, korean)| page.replace(english, korean))
}

fn translated(command: Command) -> Command {
    let about = command.get_about().map(korean).unwrap_or_default();
    command.about(about).mut_args(translated_argument).mut_subcommands(translated)
}

/// clap would wrap its own words for the values and the default, which could then not be replaced.
fn translated_argument(argument: Arg) -> Arg {
    let mut help = argument.get_help().map(korean).unwrap_or_default();
    if !argument.get_action().takes_values() {
        return argument.help(help).long_help(None);
    }
    if let Some(value) = argument.get_default_values().first() {
        help += &format!(" {}", say!(Locale::Ko, "usage.default", value = value.display()));
    }
    let values = argument.get_possible_values();
    if !values.is_empty() {
        let names = Vec::from_iter(values.iter().map(|value| value.get_name())).join(", ");
        help += &format!(" {}", say!(Locale::Ko, "usage.values", values = names));
    }
    argument.help(help).long_help(None).hide_default_value(true).hide_possible_values(true)
}

fn complaint(error: &clap::Error) -> String {
    let locale = Locale::Ko;
    let mut said = format!("{} {}", say!(locale, "error.label"), locale.say(&problem(error)));
    let suggestions =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    if let Some(meant) = suggestions.into_iter().find_map(|kind| error.get(kind)) {
        said += &format!(" {}", say!(locale, "usage.suggestion", meant = meant));
    }
    let said = text::wrap(&text::visible(&said), COLUMNS);
    format!("{said}\n\n{}\n", say!(locale, "usage.see-help"))
}

fn problem(error: &clap::Error) -> Msg {
    let detail = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (detail(ContextKind::InvalidArg), detail(ContextKind::InvalidValue));
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            msg!("usage.no-command", command = detail(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => msg!("usage.needs-command"),
        ErrorKind::UnknownArgument => msg!("usage.unknown", argument = argument),
        ErrorKind::MissingRequiredArgument => msg!("usage.needs", argument = argument),
        ErrorKind::ArgumentConflict if argument == detail(ContextKind::PriorArg) => {
            msg!("usage.twice", argument = argument)
        }
        ErrorKind::ArgumentConflict => {
            msg!("usage.conflict", argument = argument, other = detail(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            msg!("usage.needs-value", argument = argument)
        }
        ErrorKind::InvalidValue => {
            let values = detail(ContextKind::ValidValue);
            msg!("usage.not-a-choice", argument = argument, value = value, values = values)
        }
        ErrorKind::InvalidUtf8 => msg!("usage.not-text"),
        _ => {
            let why = error.source().and_then(|cause| KOREAN.texts.get(&cause.to_string()));
            let why = why.map_or("", String::as_str);
            msg!("usage.bad-value", argument = argument, value = value, why = why)
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn texts(command: &Command) -> Vec<String> {
        let english = command.get_arguments().filter_map(Arg::get_help).chain(command.get_about());
        let english = english.map(ToString::to_string);
        english.chain(command.get_subcommands().flat_map(texts)).collect()
    }

    #[test]
    fn every_text_of_the_help_is_translated() {
        let mut command = crate::cli::Cli::command();
        command.build();
        let mut missing = texts(&command);
        assert!(missing.len() > 100);
        missing.retain(|english| !KOREAN.texts.contains_key(english));
        missing.sort();
        missing.dedup();
        assert_eq!(missing, [""; 0]);
    }
}
