//! Runs an author's rules, contained and apart from any learner's code. `rules_host.py` is the
//! other half.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use crate::course::{Case, Exercise, Limits, Script};
use crate::exec::{End, Executor, Input, Setup, Sharing, Stdin, tail};
use crate::model::rules_cache::RulesCache;
use crate::model::ruling::{Said, Trouble};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::text;

const HOST: &str = include_str!("rules_host.py");
/// The rules have this long, and a second more for every so many calls.
const SECONDS: u64 = 5;
const CALLS_A_SECOND: u64 = 5000;
const MEMORY_MIB: u64 = 1024;
const REPLY_MIB: u64 = 64;
const THREADS: u64 = 4;
const MESSAGE_COLUMNS: usize = 300;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Reply {
    Replies { distinct: Vec<Said>, order: Vec<usize>, has_conflict: bool },
    Failed(Trouble),
}

/// Does `work` again and again, until the rules have answered all that it asks of these rules caches.
/// That ends, since each round answers something new about runs that are over.
pub fn consult<T>(
    executor: &dyn Executor,
    exercise: &Exercise,
    rules_caches: &[(&Case, RulesCache)],
    mut work: impl FnMut() -> T,
) -> Result<T> {
    loop {
        let done = work();
        let waiting =
            Vec::from_iter(rules_caches.iter().filter(|(_, rules_cache)| rules_cache.is_waiting()));
        match &exercise.script {
            Some(script) if !waiting.is_empty() => {
                ask(executor, script, exercise.letters, &waiting)?
            }
            _ => return Ok(done),
        }
    }
}

/// Puts all the questions in one run.
#[tracing::instrument(level = "debug", name = "rules", skip_all)]
fn ask(
    executor: &dyn Executor,
    script: &Script,
    letters: [bool; 2],
    rules_caches: &[&(&Case, RulesCache)],
) -> Result<()> {
    let (mut stdin, mut calls) = (Vec::new(), 0);
    for (case, rules_cache) in rules_caches {
        let questions = rules_cache.questions();
        calls += questions.calls as u64;
        let args: Value = if case.args.is_empty() {
            case.input.as_str().into()
        } else {
            case.args.clone().into()
        };
        serde_json::to_writer(&mut stdin, &(args, letters, questions)).map_err(Error::host)?;
        stdin.push(b'\n');
    }
    match run_script(executor, script, stdin, SECONDS + calls / CALLS_A_SECOND)? {
        Reply::Replies { distinct, order, has_conflict } => {
            let distinct = Vec::from_iter(distinct.into_iter().map(Arc::new));
            let mut replies = order.iter().map_while(|number| distinct.get(*number).cloned());
            rules_caches
                .iter()
                .for_each(|(_, rules_cache)| rules_cache.write(&mut replies, has_conflict));
            Ok(())
        }
        Reply::Failed(trouble) => Err(script.error(&trouble)),
    }
}

fn run_script(
    executor: &dyn Executor,
    script: &Script,
    stdin: Vec<u8>,
    seconds: u64,
) -> Result<Reply> {
    let limits = Limits {
        cpu_seconds: seconds,
        memory_mib: MEMORY_MIB,
        output_mib: REPLY_MIB,
        threads: THREADS,
        ..Limits::default()
    };
    let setup = Setup { settings: Vec::new(), limits, sharing: Sharing::Nothing };
    let input =
        Input { stdin: Stdin::Bytes(stdin), kept_bytes: MESSAGE_COLUMNS, ..Input::default() };
    let output = executor.run_rules(HOST, &script.text, &setup, &input)?;
    match serde_json::from_slice(&output.channel) {
        Ok(reply) => Ok(reply),
        Err(_) if matches!(output.end, End::Exceeded(_)) => Err(Error::Spec {
            place: script.path.clone(),
            problem: msg!("rules.limit", seconds = seconds, mib = MEMORY_MIB),
        }),
        Err(_) => {
            let said = text::from_bytes(tail(&output.stderr, MESSAGE_COLUMNS));
            let message = format!("{:?} {said}", output.end);
            Ok(Reply::Failed(Trouble::Raised { line: 0, message }))
        }
    }
}
