//! Sends the results of `submit` and `check` where they are wanted, in the format asked for.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::context::Context;
use crate::course::{SPEC_FILE, recorded};
use crate::language;
use crate::model::report::{Report, Summary};
use crate::render::{editor, feedback, github, json, junit, style};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::files;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Junit,
    Github,
    Gradescope,
    Classroom50,
    Editor,
}

#[derive(clap::Args)]
pub struct Output {
    /// The output format [default: text, or github under GitHub Actions]
    #[arg(long)]
    format: Option<Format>,
    /// Write the format to this file, and print text
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    /// Whether standard output is only for a person to read.
    pub fn prints_text(&self, context: &Context) -> bool {
        !context.on_github
            && (self.output.is_some() || self.format.is_none_or(|format| format == Format::Text))
    }

    /// Whether the format is that of a service which grades other people's code.
    pub fn is_for_service(&self) -> bool {
        matches!(self.format, Some(Format::Gradescope | Format::Classroom50))
    }

    pub fn one(&self, context: &Context, report: &Report) -> Result<()> {
        let text = feedback::for_author(report, context.locale);
        let mut report = report.clone();
        let own_json = json::to_text(&report);
        // An annotation names its file from the top of the workspace.
        if let Some(inside) = within_workspace(Path::new(&report.file)) {
            report.file = inside;
        }
        self.send(context, &Summary::new(vec![report]), (&text, own_json), "")
    }

    pub fn all(&self, context: &Context, summary: &Summary, root: &Path) -> Result<()> {
        let folder =
            within_workspace(root).filter(|folder| !folder.is_empty()).map(|folder| folder + "/");
        let text = feedback::overview(summary, context.locale)
            + &feedback::reports(summary, context.locale);
        self.send(context, summary, (&text, json::to_text(summary)), &folder.unwrap_or_default())
    }

    fn send(
        &self,
        context: &Context,
        summary: &Summary,
        (text, own_json): (&str, String),
        folder: &str,
    ) -> Result<()> {
        let locale = context.locale;
        let annotated =
            |text: &str| github::fenced(text) + &github::annotations(summary, folder, locale);
        let is_for_github = context.on_github && self.output.is_none();
        let format =
            self.format.unwrap_or(if is_for_github { Format::Github } else { Format::Text });
        let variable = |name: &str| std::env::var(name).unwrap_or_default();
        let document = match format {
            Format::Text => text.to_owned(),
            Format::Editor => format!("{text}\n{}", editor::problems(summary, folder)),
            Format::Json => own_json,
            Format::Junit => junit::render(summary, locale)?,
            Format::Github => annotated(text),
            Format::Gradescope => json::gradescope(summary, locale),
            Format::Classroom50 => json::classroom50(summary, variable, jiff::Timestamp::now()),
        };
        match &self.output {
            None if matches!(format, Format::Text | Format::Editor) => context.log(&document)?,
            None => context.print(&document)?,
            Some(path) => {
                let log = if context.on_github { annotated(text) } else { text.to_owned() };
                context.print(&log)?;
                refuse_source(path)?;
                files::replace(path, style::strip(&document))?;
            }
        }

        if (context.on_github || format == Format::Github)
            && let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY")
            && !path.is_empty()
        {
            let page = github::step_summary(summary, locale);
            let file = std::fs::OpenOptions::new().append(true).create(true).open(&path);
            let written = file.and_then(|mut file| file.write_all(page.as_bytes()));
            written.map_err(|cause| Error::writing(Path::new(&path), cause))?;
        }
        Ok(())
    }
}

/// A slip such as `--output ex3.rs` must not cost a learner their work.
pub fn refuse_source(path: &Path) -> Result<()> {
    let is_source = language::is_code(&path.to_string_lossy());
    // A page may be called `ex3.rs.html`, and is then ours to replace.
    let is_page = path.extension().is_some_and(|ending| ending == "html");
    let is_spec =
        [SPEC_FILE, "course.toml", recorded::FILE].iter().any(|name| path.ends_with(name));
    if (is_spec || (is_source && !is_page)) && path.exists() {
        return Err(Error::Input(msg!("error.would-overwrite", path = path.display())));
    }
    Ok(())
}

fn within_workspace(path: &Path) -> Option<String> {
    let workspace = std::env::var_os("GITHUB_WORKSPACE").map_or_else(|| ".".into(), PathBuf::from);
    files::slashed(&path.canonicalize().ok()?, &workspace.canonicalize().ok()?)
}
