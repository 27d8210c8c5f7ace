//! A program that does not even start is the learner's doing only if an empty one starts.

use crate::exec::{Attempt, BuildRequest};
use crate::grading::session::Session;
use crate::model::failure::Failure;
use crate::model::observation::{Form, Recording};
use crate::runner::{EntryMode, Runner};
use crate::support::error::{Error, Result};
use crate::syntax::Syntax;
use crate::syntax::outline::outline;

/// Runs every case, and once more if the program did not start and the host is sound.
pub fn all_cases(session: &Session, runner: &Runner) -> Attempt<Vec<Recording>> {
    match runner.all_cases() {
        Ok(Ok(runs)) if runs[0].seen.form == Form::Unstarted => {}
        Err(Error::Launch(_)) => {}
        runs => return runs,
    }
    check_host(session)?;
    match runner.all_cases() {
        Err(Error::Launch(_)) => Ok(Err(Failure::NotLinked)),
        runs => runs,
    }
}

/// Fails unless an empty file of this language builds and starts.
fn check_host(session: &Session) -> Result<()> {
    let usual = session.parsed.request();
    let syntax =
        &Syntax::parse("", usual.language.dialect).map_err(|_| Error::host("no parser"))?;
    let outline = &outline(syntax, &[], 1);
    let empty = BuildRequest { syntax, outline, parts: &[], probes: &[], ..usual };
    let started = match session.executor.build(&empty)? {
        Ok(program) => {
            session.runner(usual.exercise, EntryMode::Program.into()).of(&program).case(0)?.ok()
        }
        Err(_) => None,
    };
    match started.map(|run| run.seen) {
        Some(seen) if seen.form != Form::Unstarted => Ok(()),
        seen => {
            let said = seen.map(|seen| format!("{:?} {}", seen.ending, seen.printed.trim()));
            Err(Error::Launch(said.unwrap_or_default()))
        }
    }
}
