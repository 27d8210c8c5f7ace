//! A package's title and statement, as text.

use std::path::PathBuf;

use itertools::Itertools;
use yaml_rust2::Yaml;

use super::latex;
use super::package::{Package, scalar};
use crate::support::catalogue::{Locale, Msg, msg, say};
use crate::support::error::Result;

const FOLDERS: [&str; 2] = ["statement", "problem_statement"];

pub struct Statement {
    pub title: String,
    pub text: String,
}

/// The English one, or else any other, and then the Korean one if there is one.
pub fn all(package: &Package, notices: &mut Vec<Msg>) -> Result<(Statement, Option<Statement>)> {
    let mut files = Vec::new();
    for (name, path) in FOLDERS.iter().flat_map(|folder| package.entries(folder)) {
        match name.split('.').collect_vec()[..] {
            ["problem", ending @ ("tex" | "md")] => {
                files.push(("en".to_owned(), ending == "tex", path))
            }
            ["problem", language, ending @ ("tex" | "md")] => {
                files.push((language.to_owned(), ending == "tex", path));
            }
            _ => {}
        }
    }
    let written_in = |wanted: &str| files.iter().find(|(language, ..)| language == wanted);
    let mut read = |file: Option<&(String, bool, PathBuf)>, locale: Locale| -> Result<Statement> {
        let (language, converted) = match file {
            Some((language, is_latex, path)) => {
                let source = package.text(path)?.unwrap_or_default();
                let convert = if *is_latex { latex::document } else { latex::in_markdown };
                (language.as_str(), convert(&source, locale))
            }
            None => ("en", latex::Converted::default()),
        };
        let mut text = converted.text;
        if text.is_empty() {
            notices.push(msg!("import.no-statement"));
            text = say!(locale, "import.ask-for-statement");
        }
        notices.extend(converted.has_pictures.then(|| msg!("import.pictures")));
        let name = &package.config["name"];
        let title = scalar(name).or(scalar(&name[language])).or(converted.title);
        let text = [text].into_iter().chain(credit(&package.config, locale)).join("\n\n");
        Ok(Statement { title: title.unwrap_or_else(|| package.id.clone()), text })
    };
    let english = read(written_in("en").or(files.first()), Locale::En)?;
    let korean = written_in("ko").map(|file| read(Some(file), Locale::Ko)).transpose()?;
    Ok((english, korean))
}

/// Most licences ask that it goes wherever the statement does.
fn credit(config: &Yaml, locale: Locale) -> Option<String> {
    let credits = &config["credits"];
    let authors = [&config["author"], &credits["authors"], credits].into_iter().find_map(names);
    let licence = scalar(&config["license"]).filter(|licence| licence != "unknown");
    let parts = [
        ("import.author", authors),
        ("import.source", names(&config["source"])),
        ("import.licence", licence),
    ];
    let said =
        parts.into_iter().filter_map(|(key, name)| Some(say!(locale, key, name = name?))).join(" ");
    (!said.is_empty()).then_some(said)
}

/// Each is a string, or a table with a `name`.
fn names(value: &Yaml) -> Option<String> {
    match value {
        Yaml::Array(all) => Some(all.iter().filter_map(names).join(", ")),
        one => scalar(one).or_else(|| scalar(&one["name"])),
    }
}
