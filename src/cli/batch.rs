//! `grade batch`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::context::{Context, Exit, Plain, cores};
use crate::batch::{Batch, Overview, Unmatched};
use crate::model::report::FORMAT_VERSION;
use crate::render::json;
use crate::render::style::COLUMNS;
use crate::support::catalogue::{Locale, msg, say};
use crate::support::error::{Error, Result};
use crate::support::{files, text};

const MOST_LISTED: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A folder or a zip of submissions
    path: PathBuf,
    /// The folder for the results
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many students to grade at a time [default: all cores]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// A CSV of the class, to add those who handed in nothing
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Grade only this exercise; may be repeated
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    exercise: Vec<String>,
    /// The assignment's title in Canvas [default: the course's]
    #[arg(long, value_name = "TITLE")]
    assignment: Option<String>,
    /// Run students' code even where this host cannot contain it
    #[arg(long)]
    allow_unconfined: bool,
    #[command(flatten)]
    format: Plain,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let (course, locale) = (context.course()?, context.locale);
    let mut grader = context.grader_of(&course, &args.path);
    grader.runner.lanes = 1;
    if !grader.runner.sandbox.protections.are_complete() && !args.allow_unconfined {
        return Err(Error::Host(msg!("batch.unconfined")));
    }
    if files::is_inside(&args.path, &args.out) && files::is_inside(&args.out, &args.path) {
        return Err(Error::Input(msg!("batch.same-folder")));
    }
    let batch = Batch {
        grader: &grader,
        exercises: &course.select(&args.exercise)?,
        download: &args.path,
        roster: args.roster.as_deref(),
        out: &args.out,
        assignment: args.assignment.as_deref().unwrap_or(course.title(locale)),
    };
    let style =
        ProgressStyle::with_template("{wide_bar} {pos}/{len}  {eta}").map_err(Error::host)?;
    let progress = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.jobs.map_or_else(cores, Into::into));
    let (overview, unmatched) =
        pool.build().map_err(Error::host)?.install(move || batch.run(&progress))?;

    if args.format.is_json() {
        let summary = serde_json::json!({
            "format_version": FORMAT_VERSION,
            "students": overview.students,
            "mean": overview.mean,
            "max_score": overview.max_score,
            "exercises": overview.exercises,
            "unmatched": unmatched.len(),
        });
        context.print(&json::to_text(&summary))?;
    } else {
        context.log(&summary(&overview, &unmatched, locale))?;
        context.tell(&msg!("batch.wrote", dir = args.out.display()))?;
    }
    Ok(Exit::Passed)
}

fn summary(overview: &Overview, unmatched: &[Unmatched], locale: Locale) -> String {
    let indented = |rows: Vec<Vec<String>>| {
        text::columns(&rows).iter().map(|line| format!("  {line}\n")).collect::<String>()
    };
    let mut out = say!(
        locale,
        "batch.summary",
        students = overview.students,
        mean = overview.mean,
        most = overview.max_score
    ) + "\n";
    let tallies = overview.exercises.iter().map(|tally| {
        vec![
            tally.id.clone(),
            say!(locale, "batch.tally", passed = tally.passed, handed_in = tally.handed_in),
        ]
    });
    out += &indented(tallies.collect());
    if !overview.bugs.is_empty() {
        let bugs = overview
            .bugs
            .iter()
            .take(MOST_LISTED)
            .map(|bug| vec![bug.students.len().to_string(), bug.id.clone(), bug.title.clone()]);
        out += &format!("\n{}\n{}", say!(locale, "class.bugs"), indented(bugs.collect()));
    }
    if !unmatched.is_empty() {
        out += &format!("\n{}\n", say!(locale, "batch.unmatched", count = unmatched.len()));
        for file in unmatched.iter().filter(|file| file.notable).take(MOST_LISTED) {
            out += &textwrap::indent(
                &text::wrap(&format!("{}: {}\n", file.file, file.reason), COLUMNS - 2),
                "  ",
            );
        }
    }
    out + "\n"
}
