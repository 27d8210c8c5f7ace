//! `grade batch`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::context::{Context, Exit, Plain, cores};
use crate::class::{Batch, Change, Line, Outcome, Pattern, Points, Scale, Uploads};
use crate::model::report::FORMAT_VERSION;
use crate::render::json;
use crate::render::style::{NOTICE, item, paint, paragraph};
use crate::support::catalogue::{Locale, msg, say};
use crate::support::error::{Error, Result};
use crate::support::text;

const MOST_LISTED: usize = 5;
const MOST_REVIEWED: usize = 10;
/// These widths keep a student or a team, and two marks, on one line.
const STUDENT_COLUMNS: usize = 40;
const TEAM_COLUMNS: usize = 24;
const GRADE_COLUMNS: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// A folder, a zip or a tar of submissions
    path: PathBuf,
    /// The folder for the results
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many students to grade at a time [default: all cores]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// The class list (CSV, .xlsx or .ods), to add names and those who handed in nothing
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Deadlines, penalties and your decisions on students and teams (TOML)
    #[arg(long, value_name = "FILE")]
    policy: Option<PathBuf>,
    /// Moodle's grading worksheet, to read the times, extensions and teams from and to fill in
    #[arg(long, value_name = "FILE")]
    worksheet: Option<PathBuf>,
    /// Grade only this exercise; may be repeated
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    exercise: Vec<String>,
    /// The assignment's title in Canvas [default: the course's]
    #[arg(long, value_name = "TITLE")]
    assignment: Option<String>,
    /// Put the marks for the LMS on this maximum [default: the worksheet's, or that in Canvas's gradebook]
    #[arg(long, value_name = "MAX", value_parser = maximum)]
    scale: Option<Option<Points>>,
    /// How the names are made, as in '{student}_{exercise}' [default: read from the class]
    #[arg(long)]
    pattern: Option<Pattern>,
    /// Exit with 1 if anything is left to review
    #[arg(long)]
    strict: bool,
    /// Also print each hidden case that failed. It goes into no file
    #[arg(long)]
    show_hidden: bool,
    /// Run students' code even where this host cannot contain it
    #[arg(long)]
    allow_unconfined: bool,
    #[command(flatten)]
    format: Plain,
}

fn maximum(text: &str) -> std::result::Result<Points, &'static str> {
    Points::read(text)
        .filter(|points| *points > Points::default())
        .ok_or("expected a number above 0")
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let (course, locale) = (context.course()?, context.locale);
    let mut host = context.host_for(&course, &args.path);
    // Students run side by side. A second lane only lets a stuck one's two time-outs pass together.
    host.lanes = 2;
    let mut grader = context.grader_on(&course, host);
    // The feedback is for students, who do not have the instructor's folder.
    grader.course_flag = None;
    if !grader.executor.protections().are_complete() && !args.allow_unconfined {
        return Err(Error::Host(msg!("batch.unconfined")));
    }
    let batch = Batch {
        grader: &grader,
        exercises: &course.select(&args.exercise)?,
        download: &args.path,
        pattern: args.pattern.as_ref(),
        roster: args.roster.as_deref(),
        policy: args.policy.as_deref(),
        worksheet: args.worksheet.as_deref(),
        out: &args.out,
        shows_hidden: args.show_hidden,
        assignment: args.assignment.as_deref(),
        scale: args.scale.map_or(Scale::Off, |maximum| maximum.map_or(Scale::ToLms, Scale::To)),
    };
    let style =
        ProgressStyle::with_template("{wide_bar} {pos}/{len}  {eta}").map_err(Error::host)?;
    let progress = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.jobs.map_or_else(cores, Into::into));
    let on_wait = || context.warn(&msg!("batch.waiting", dir = args.out.display()));
    let outcome =
        pool.build().map_err(Error::host)?.install(move || batch.run(&progress, on_wait))?;

    let Outcome { overview, review, .. } = &outcome;
    if args.format.is_json() {
        let summary = serde_json::json!({
            "format_version": FORMAT_VERSION,
            "students": overview.students,
            "mean": overview.mean,
            "max_score": overview.max_score,
            "exercises": overview.exercises,
            "unmatched": outcome.unmatched.len(),
            "layouts": outcome.layouts,
            "review": review.len(),
            "copies": overview.copies.len(),
            "changes": outcome.changes,
            "teams": outcome.teams.0,
            "scaled": outcome.uploads.scaled,
            "replaced": outcome.uploads.replaced,
        });
        context.print(&json::to_text(&summary))?;
    } else {
        let wrote = text::one_line(&say!(locale, "batch.wrote", dir = args.out.display()));
        let mut blocks = summary(&outcome, locale);
        blocks.push(paragraph(&wrote));
        blocks.extend((!review.is_empty()).then(|| to_review(review, locale)));
        context.log(&blocks.join("\n"))?;
    }
    for (student, report) in &outcome.hidden {
        context.show_hidden(student, report, !args.format.is_json())?;
    }
    Ok(Exit::passing(!args.strict || review.is_empty()))
}

fn indented(rows: impl Iterator<Item = Vec<String>>) -> String {
    text::columns(&Vec::from_iter(rows)).iter().map(|line| format!("  {line}\n")).collect()
}

fn summary(outcome: &Outcome, locale: Locale) -> Vec<String> {
    let Outcome { overview, unmatched, .. } = outcome;
    let in_words = |name: &&str| locale.template(&format!("layout.{name}")).to_owned();
    let layouts: Vec<String> = outcome.layouts.iter().map(in_words).collect();
    let mut totals = paragraph(&say!(locale, "batch.layout", layouts = layouts.join("; ")));
    let (students, mean, most) = (overview.students, overview.mean, overview.max_score);
    totals +=
        &paragraph(&say!(locale, "batch.summary", students = students, mean = mean, most = most));
    if let (teams @ 1.., members) = outcome.teams {
        totals += &paragraph(&say!(locale, "batch.teams", teams = teams, members = members));
    }
    let pass_counts = overview.exercises.iter().map(|count| {
        let said = say!(locale, "batch.tally", passed = count.passed, handed_in = count.handed_in);
        vec![count.id.clone(), said]
    });
    let mut blocks = vec![totals + &indented(pass_counts)];

    if !overview.bugs.is_empty() {
        let bugs = overview.bugs.iter().take(MOST_LISTED);
        let bugs =
            bugs.map(|bug| vec![bug.students.len().to_string(), bug.id.clone(), bug.title.clone()]);
        blocks.push(paragraph(&say!(locale, "class.bugs")) + &indented(bugs));
    }
    if !unmatched.is_empty() {
        let notable = unmatched.iter().filter(|file| file.notable).take(MOST_LISTED);
        let listed: String =
            notable.map(|file| item(&format!("{}: {}", file.file, file.reason)) + "\n").collect();
        blocks.push(paragraph(&say!(locale, "batch.unmatched", count = unmatched.len())) + &listed);
    }
    if let count @ 1.. = outcome.left_out_of_gradebook {
        let left_out = say!(locale, "batch.gradebook-leaves-out", count = count, all = students);
        blocks.push(paragraph(&left_out));
    }
    blocks.extend(handed_back(&outcome.uploads, locale));
    if !overview.copies.is_empty() {
        blocks.push(paragraph(&say!(locale, "batch.copies", count = overview.copies.len())));
    }
    blocks.extend(outcome.changes.as_deref().map(|changes| changed(changes, locale)));
    blocks
}

/// What was done to the marks on their way to the LMS, and to the grades that it had.
fn handed_back(Uploads { scaled, replaced, .. }: &Uploads, locale: Locale) -> Vec<String> {
    let mut blocks = Vec::new();
    for one in scaled {
        let (from, to) = (one.from, one.to);
        blocks.push(paragraph(&match one.assignment.as_deref().map(text::one_line) {
            Some(title) => {
                say!(locale, "batch.scaled-gradebook", title = title, from = from, to = to)
            }
            None => say!(locale, "batch.scaled-worksheet", from = from, to = to),
        }));
    }
    if !replaced.is_empty() {
        let rows = replaced.iter().take(MOST_REVIEWED).map(|one| {
            let before = text::clip(&text::one_line(&one.before), GRADE_COLUMNS);
            vec![text::clip(&one.student, STUDENT_COLUMNS), format!("{before} → {}", one.after)]
        });
        let heading = paragraph(&say!(locale, "batch.replaced", count = replaced.len()));
        blocks.push(heading + &indented(rows) + &more(replaced.len(), locale));
    }
    blocks
}

fn changed(changes: &[Change], locale: Locale) -> String {
    let shown = |event: &Vec<&Change>| {
        let Change { student, exercise, before, after, team } = event[0];
        let who = match (team, event.len()) {
            (Some(team), count @ 2..) => {
                let team = text::clip(&text::one_line(team), TEAM_COLUMNS);
                say!(locale, "batch.team-changed", team = team, count = count)
            }
            _ => text::clip(student, STUDENT_COLUMNS),
        };
        let [before, after] =
            [before, after].map(|mark| mark.map_or("-".to_owned(), |mark| mark.to_string()));
        vec![who, exercise.clone(), format!("{before} → {after}")]
    };
    let events = Change::by_event(changes);
    let heading = paragraph(&say!(locale, "batch.changes", count = changes.len()));
    heading + &indented(events.iter().take(MOST_REVIEWED).map(shown)) + &more(events.len(), locale)
}

fn more(count: usize, locale: Locale) -> String {
    if count > MOST_REVIEWED {
        item(&say!(locale, "batch.more", count = count - MOST_REVIEWED)) + "\n"
    } else {
        String::new()
    }
}

fn to_review(lines: &[Line], locale: Locale) -> String {
    let mut block = paint(NOTICE, &paragraph(&say!(locale, "batch.review", count = lines.len())));
    for Line { student, exercise, detail, .. } in lines.iter().take(MOST_REVIEWED) {
        let who = format!("{student} {exercise}");
        let colon = if who.trim().is_empty() { "" } else { ": " };
        block += &(item(&format!("{}{colon}{detail}", who.trim())) + "\n");
    }
    block + &more(lines.len(), locale)
}
