//! Runs an author's rules, contained and apart from any learner's code. `rules_host.py` is the
//! other half.

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::Runner;
use crate::course::{Case, Exercise, Script};
use crate::language;
use crate::language::program::WALL_FACTOR;
use crate::model::rules_cache::RulesCache;
use crate::model::ruling::{Said, Trouble};
use crate::sandbox::{self, End, Job, Policy, Role, head, tail};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::{files, text};

const HOST: &str = include_str!("rules_host.py");
/// The rules have this long, and a second more for every so many calls.
const SECONDS: u64 = 5;
const CALLS_A_SECOND: u64 = 5000;
const MEMORY_MIB: u64 = 1024;
const REPLY_BYTES: u64 = 64 << 20;
const MESSAGE_COLUMNS: usize = 300;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Reply {
    Replies { distinct: Vec<Said>, order: Vec<usize>, has_conflict: bool },
    Failed(Trouble),
}

impl Runner {
    /// Does `work` again and again, until the rules have answered all that it asks of these rules caches.
    /// That ends, since each round answers something new about runs that are over.
    pub fn consult<T>(
        &self,
        exercise: &Exercise,
        rules_caches: &[(&Case, RulesCache)],
        mut work: impl FnMut() -> T,
    ) -> Result<T> {
        loop {
            let done = work();
            let waiting = Vec::from_iter(
                rules_caches.iter().filter(|(_, rules_cache)| rules_cache.is_waiting()),
            );
            match &exercise.script {
                Some(script) if !waiting.is_empty() => self.ask(script, &waiting)?,
                _ => return Ok(done),
            }
        }
    }

    /// Puts all the questions to one process.
    fn ask(&self, script: &Script, rules_caches: &[&(&Case, RulesCache)]) -> Result<()> {
        let (mut stdin, mut calls) = (Vec::new(), 0);
        for (case, rules_cache) in rules_caches {
            let questions = rules_cache.questions();
            calls += questions.calls as u64;
            let args: Value = if case.args.is_empty() {
                case.input.as_str().into()
            } else {
                case.args.clone().into()
            };
            serde_json::to_writer(&mut stdin, &(args, questions)).map_err(Error::host)?;
            stdin.push(b'\n');
        }
        match self.run_script(script, stdin, SECONDS + calls / CALLS_A_SECOND)? {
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

    fn run_script(&self, script: &Script, stdin: Vec<u8>, seconds: u64) -> Result<Reply> {
        let toolchain = self.toolchain(language::PYTHON)?;
        let folder = files::temporary_folder()?;
        fs::write(folder.path().join("rules.txt"), &script.text).map_err(Error::host)?;
        let own = [("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1")];
        let env =
            toolchain.env.iter().map(|(name, value)| (name.as_str(), value.as_str())).chain(own);
        let mut readable = sandbox::system_paths(Role::Program);
        readable.extend(toolchain.roots.iter().cloned().chain([folder.path().into()]));
        let outcome = self.sandbox.run(&Job {
            program: toolchain.program.clone(),
            args: ["-S", "-B", "-c", HOST].map(Into::into).into(),
            env: env.map(|(name, value)| (name.into(), value.into())).collect(),
            folder: folder.path().into(),
            stdin,
            policy: Policy {
                role: Role::Program,
                readable,
                writable: Vec::new(),
                cpu_seconds: seconds,
                wall: Duration::from_secs(seconds * WALL_FACTOR),
                memory_bytes: MEMORY_MIB << 20,
                output_bytes: REPLY_BYTES,
                threads: 4,
            },
        })?;

        match serde_json::from_slice(&head(&outcome.streams.channel, REPLY_BYTES)) {
            Ok(reply) => Ok(reply),
            Err(_) if matches!(outcome.end, End::Exceeded(_)) => Err(Error::Spec {
                place: script.path.clone(),
                problem: msg!("rules.limit", seconds = seconds, mib = MEMORY_MIB),
            }),
            Err(_) => {
                let said = text::from_bytes(&tail(&outcome.streams.stderr, MESSAGE_COLUMNS as u64));
                let message = format!("{:?} {said}", outcome.end);
                Ok(Reply::Failed(Trouble::Raised { line: 0, message }))
            }
        }
    }
}
