//! `grade check`

use std::path::PathBuf;

use super::context::{Context, Exit, Secrecy};
use super::output::Output;
use crate::course::handout;
use crate::repo;
use crate::support::catalogue::msg;
use crate::support::error::Result;

#[derive(clap::Args)]
pub struct Repository {
    /// The repository
    #[arg(default_value = ".")]
    pub dir: PathBuf,
    /// Grade only this exercise; may be repeated
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    pub exercise: Vec<String>,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub repository: Repository,
    /// The share of the points that is enough for exit status 0
    #[arg(long, value_name = "PERCENT", default_value = "100", value_parser = percent)]
    min_score: f64,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    secrecy: Secrecy,
}

fn percent(text: &str) -> std::result::Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse().ok();
    number.filter(|number| (0.0..=100.0).contains(number)).ok_or("expected a number from 0 to 100")
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let Repository { dir, exercise } = &args.repository;
    let course = context.course()?;
    if context.common.exercises.is_none()
        && let Some(unused) = handout::within(dir)
    {
        context.warn(&msg!("init.unused-course", course = unused.display()));
    }
    let mut host = context.host_for(&course, dir);
    let _hidden = args.secrecy.keep(&course, &mut host)?;
    let side_by_side = host.lanes > 1;
    let grader = context.grader_on(&course, host);
    let summary = repo::check(&grader, &course.select(exercise)?, dir, side_by_side)?;
    args.output.all(context, &summary, dir)?;
    Ok(Exit::passing(
        f64::from(summary.score) * 100.0 >= args.min_score * f64::from(summary.max_score),
    ))
}
