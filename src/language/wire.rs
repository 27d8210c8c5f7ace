//! Reads what a harness wrote on its channel. The learner's code shares that process, so any
//! bytes can be there.
//!
//! | record | meaning |
//! |---|---|
//! | `m` | the file runs as a program, from the start: any earlier record is void |
//! | `f` | its function is called instead |
//! | `p ROW COL LINE`, `r ROW COL LINE` | a placement, a removal |
//! | `n NUMBER`, `l ITEM...`, `t TEXT` | the answer |
//! | `c KIND LINES MESSAGE` | a crash; `LINES` is separated by commas, or is `-` |
//! | `x steps`, `x memory`, `x threads` | a limit |
//! | `e LINE COLUMN MESSAGE` | a syntax error |

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek};

use crate::course::Exercise;
use crate::model::answer::{Answer, Returns};
use crate::model::observation::{Crash, CrashKind, Ending, Form, Observation, Stop};
use crate::model::trace::{Move, Square, Step};
use crate::sandbox::{End, Outcome, Resource, tail};
use crate::support::text;

const RECORD_BYTES: u64 = 4096;
const ANSWER_BYTES: u64 = 1 << 20;
const FLOOD_BYTES: u64 = 256 << 10;
const PRINTED_BYTES: u64 = 2048;

#[derive(Debug, Default)]
pub struct Records {
    form: Form,
    steps: Vec<Step>,
    answer: Option<Answer>,
    crash: Option<Crash>,
    stop: Option<Stop>,
    /// The line, the column and the message.
    pub syntax_error: Option<(u32, usize, String)>,
}

impl Records {
    pub fn read(mut channel: &File, most_steps: usize) -> Self {
        let mut records = Self::default();
        let _ = channel.rewind();
        let (mut reader, mut line) = (BufReader::new(channel), Vec::new());
        while (&mut reader).take(RECORD_BYTES).read_until(b'\n', &mut line).is_ok_and(|n| n > 0) {
            records.take(String::from_utf8_lossy(&line).trim_end());
            line.clear();
            if records.steps.len() > most_steps {
                records.steps.pop();
                records.stop = Some(Stop::Steps);
                break;
            }
        }
        records
    }

    /// Takes in one record. `None` if it makes no sense, and is passed over.
    fn take(&mut self, record: &str) -> Option<()> {
        let (tag, rest) = record.split_once(' ').unwrap_or((record, ""));
        let mut words = rest.splitn(3, ' ');
        let mut word = || words.next().unwrap_or_default();
        match tag {
            "m" => *self = Self { form: Form::Program, ..Self::default() },
            "f" => self.form = Form::Function,
            "p" | "r" => {
                let square = Square { row: coordinate(word())?, col: coordinate(word())? };
                let what = if tag == "p" { Move::place(square) } else { Move::remove(square) };
                self.steps.push(Step { what, line: word().parse().ok()? });
            }
            "n" => self.answer = Some(Answer::from_output(rest, Returns::Number)),
            "l" => self.answer = Some(Answer::from_output(rest, Returns::List)),
            "t" => self.answer = Some(Answer::Text(rest.to_owned())),
            "c" => {
                let kind = serde_json::from_value(word().into()).ok()?;
                let lines =
                    word().split(',').filter_map(|line| line.parse().ok()).take(8).collect();
                self.crash.get_or_insert(Crash { kind, lines, message: word().to_owned() });
            }
            "x" => {
                let stops =
                    [("steps", Stop::Steps), ("memory", Stop::Memory), ("threads", Stop::Threads)];
                self.stop.get_or_insert(stops.into_iter().find(|(name, _)| *name == rest)?.1);
            }
            "e" => {
                self.syntax_error =
                    Some((word().parse().ok()?, word().parse().ok()?, word().into()))
            }
            _ => return None,
        }
        Some(())
    }

    pub fn observe(self, outcome: &Outcome, exercise: &Exercise) -> Observation {
        let streams = &outcome.streams;
        let stderr = text::from_bytes(&tail(&streams.stderr, PRINTED_BYTES));
        let mut printed = text::from_bytes(&tail(&streams.stdout, PRINTED_BYTES));
        let crash =
            |kind| Ending::Crashed(Crash { kind, message: String::new(), lines: Vec::new() });
        // The runtime reports these two itself and aborts, with no panic to hook.
        let aborted_with = |words| !matches!(outcome.end, End::Exited(0)) && stderr.contains(words);
        let (no_memory, no_stack) =
            (aborted_with("memory allocation of"), aborted_with("overflowed its stack"));
        if !(no_memory || no_stack || stderr.is_empty()) {
            printed = format!("{}\n{stderr}", printed.trim_end());
        }

        let answer = match outcome.end {
            End::Exited(0) if self.form == Form::Function => self.answer,
            End::Exited(0) => Some(tail(&streams.stdout, ANSWER_BYTES))
                .filter(|output| !output.is_empty())
                .map(|output| Answer::from_output(&text::from_bytes(&output), exercise.returns)),
            _ => None,
        };
        let ending = match (self.stop, outcome.end, answer, self.crash) {
            (Some(stop), ..) => Ending::Stopped(stop),
            // Printing is slow, so a loop that prints often runs out of time first.
            (_, End::Exceeded(Resource::Cpu | Resource::Wall), ..)
                if streams.printed() > FLOOD_BYTES =>
            {
                Ending::Stopped(Stop::Output)
            }
            (_, End::Exceeded(resource), ..) => Ending::Stopped(stop_for(resource)),
            (.., Some(answer), _) => Ending::Answered(answer),
            (.., Some(crash)) => Ending::Crashed(crash),
            _ if no_memory => Ending::Stopped(Stop::Memory),
            _ if no_stack => crash(CrashKind::Recursion),
            (_, End::Faulted, ..) => crash(CrashKind::Recursion),
            (_, End::Exited(status), ..) => Ending::Left(status),
            _ => crash(CrashKind::Other),
        };
        Observation { steps: self.steps, ending, form: self.form, printed }
    }
}

/// A number too large for a square is still far off the board.
fn coordinate(word: &str) -> Option<i32> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let far = if word.starts_with('-') { i32::MIN } else { i32::MAX };
    (!digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()))
        .then(|| word.parse().unwrap_or(far))
}

fn stop_for(resource: Resource) -> Stop {
    match resource {
        Resource::Cpu => Stop::Cpu,
        Resource::Wall => Stop::Wall,
        Resource::Memory => Stop::Memory,
        Resource::Output => Stop::Output,
        Resource::Threads => Stop::Threads,
    }
}
