//! Runs an author's rules, contained and apart from any learner's code. `rules_host.py` is the
//! other half.

use std::fs;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Runner;
use crate::course::{Exercise, Rules};
use crate::language;
use crate::language::program::WALL_FACTOR;
use crate::model::ruling::{Grid, Question, Ruling, Turn};
use crate::sandbox::{self, End, Job, Policy, Role, head, tail};
use crate::support::catalogue::{Msg, msg};
use crate::support::error::{Error, Result};
use crate::support::{files, text};

const HOST: &str = include_str!("rules_host.py");
/// The rules have this long, and a second more for every so many pieces that they are asked about.
const SECONDS: u64 = 5;
const TURNS_A_SECOND: u64 = 5000;
const MEMORY_MIB: u64 = 1024;
const REPLY_BYTES: u64 = 64 << 20;
const MESSAGE_COLUMNS: usize = 300;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Reply<T> {
    Answers(Vec<T>),
    Raised { line: u32, message: String },
    BadReason { line: u32, message: String },
    BadDrawing { line: u32 },
    NoFunction {},
}

impl Runner {
    /// One ruling for each question, all from one process.
    pub fn rule(&self, exercise: &Exercise, questions: &[Question]) -> Result<Vec<Ruling>> {
        match &exercise.rules {
            Some(rules) => self.ask(exercise, rules, "rule", questions),
            None => Ok(vec![Ruling::default(); questions.len()]),
        }
    }

    /// For each question, a picture of each of its turns. None at all if the rules do not draw.
    pub fn draw(
        &self,
        exercise: &Exercise,
        questions: &[Question],
    ) -> Result<Vec<Vec<Option<Grid>>>> {
        exercise
            .rules
            .as_ref()
            .map_or(Ok(Vec::new()), |rules| self.ask(exercise, rules, "film", questions))
    }

    fn ask<T: DeserializeOwned>(
        &self,
        exercise: &Exercise,
        rules: &Rules,
        task: &str,
        questions: &[Question],
    ) -> Result<Vec<T>> {
        let toolchain = self.toolchain(language::PYTHON)?;
        let folder = files::temporary_folder()?;
        fs::write(folder.path().join("rules.txt"), &rules.text).map_err(Error::host)?;
        let turns: usize = questions.iter().map(|question| question.turns.len()).sum();
        let seconds = SECONDS + turns as u64 / TURNS_A_SECOND;
        let own = [("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1")];
        let env =
            toolchain.env.iter().map(|(name, value)| (name.as_str(), value.as_str())).chain(own);
        let lines = questions.iter().map(|question| request(exercise, question) + "\n");
        let outcome = self.sandbox.run(&Job {
            program: toolchain.program.clone(),
            args: ["-S", "-B", "-c", HOST, task].map(Into::into).into(),
            env: env.map(|(name, value)| (name.into(), value.into())).collect(),
            folder: folder.path().into(),
            stdin: lines.collect::<String>().into_bytes(),
            policy: Policy {
                role: Role::Program,
                readable: [
                    sandbox::system_paths(Role::Program),
                    toolchain.roots.clone(),
                    vec![folder.path().into()],
                ]
                .concat(),
                writable: Vec::new(),
                cpu_seconds: seconds,
                wall: Duration::from_secs(seconds * WALL_FACTOR),
                memory_bytes: MEMORY_MIB << 20,
                output_bytes: REPLY_BYTES,
                threads: 4,
            },
        })?;

        let fault = |line: u32, problem: Msg| {
            let place =
                if line == 0 { rules.path.clone() } else { format!("{}:{line}", rules.path) };
            Err(Error::Spec { place, problem })
        };
        let tidy = |message: &str| text::clip(&text::one_line(message.trim()), MESSAGE_COLUMNS);
        match serde_json::from_slice(&head(&outcome.streams.channel, REPLY_BYTES)) {
            Ok(Reply::Answers(answers)) => Ok(answers),
            Ok(Reply::Raised { line, message }) => {
                fault(line, msg!("rules.raised", message = tidy(&message)))
            }
            Ok(Reply::BadReason { line, message }) => {
                fault(line, msg!("rules.bad-reason", value = tidy(&message)))
            }
            Ok(Reply::BadDrawing { line }) => fault(line, msg!("rules.bad-drawing")),
            Ok(Reply::NoFunction {}) => fault(0, msg!("rules.no-function")),
            Err(_) if matches!(outcome.end, End::Exceeded(_)) => {
                fault(0, msg!("rules.limit", seconds = seconds, mib = MEMORY_MIB))
            }
            Err(_) => {
                let said = text::from_bytes(&tail(&outcome.streams.stderr, MESSAGE_COLUMNS as u64));
                fault(0, msg!("rules.raised", message = tidy(&format!("{:?} {said}", outcome.end))))
            }
        }
    }
}

/// The turns go as one flat list of numbers, since there may be very many.
fn request(exercise: &Exercise, question: &Question) -> String {
    let case = &exercise.cases[question.case];
    let args = if case.args.is_empty() {
        Value::from(case.input.as_str())
    } else {
        case.args.clone().into()
    };
    let numbers = |&Turn { kept, piece, may_be_try }: &Turn| {
        let (sort, row, col) =
            piece.map_or((0, 0, 0), |piece| (1 + i64::from(may_be_try), piece.row, piece.col));
        [kept as i64, sort, row.into(), col.into()]
    };
    let turns: Vec<i64> = question.turns.iter().flat_map(numbers).collect();
    let about = json!({ "args": args, "answers": question.answers, "is_odd": question.is_odd, "is_guess": question.is_guess });
    format!("[{about}, {turns:?}]")
}
