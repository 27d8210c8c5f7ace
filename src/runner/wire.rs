//! Reads what a harness wrote on its channel. The learner's code shares that process, so any
//! bytes can be there.
//!
//! | record | meaning |
//! |---|---|
//! | `m` | the file runs as a program, from the start: any earlier record is void |
//! | `f` | its function is called instead |
//! | `p ROW COL LINE`, `r ROW COL LINE` | a placement, a removal |
//! | `L 0`, `L 1` | that number of the next piece is the code of a letter |
//! | `n NUMBER`, `l ITEM...`, `t TEXT`, `v WORDS` | the answer; `values` describes the words |
//! | `j COUNT` | the answer that follows is a list of so many items |
//! | `s LINE MESSAGE` | code of a notebook that failed, and was passed over |
//! | `b 1`, `b 0` | whether the lesson's function found a solution |
//! | `k SITE THREAD DEPTH VALUE...` | a probe |
//! | `z` | no more probes are recorded |
//! | `d POINT VALUE` | an event of a detailed trace; `D` ends one that has had too many |
//! | `y NUMBER TEXT` | the value of a variable, before the next probe or step |
//! | `o THREAD POINT` | in a coverage run, a passage of a point that was asked for |
//! | `u POINT COUNT LAST`, `U` | the tally of a point; the end of a coverage run |
//! | `i INDEX LENGTH`, `a ADVICE` | the index that the crash before it was over; advice on the crash or the error after it |
//! | `c KIND LINES MESSAGE` | a crash; `LINES` is separated by commas, or is `-` |
//! | `x steps`, `x memory`, `x threads` | a limit |
//! | `w OUTPUT`, `T` | where one start runs several mutants: what a program printed; the end of one mutant's run |
//! | `e LINE COLUMN MESSAGE` | a syntax error |

use super::values;
use crate::course::Exercise;
use crate::exec::{End, Output, head, tail};
use crate::model::answer::{Answer, Returns};
use crate::model::coverage::{Coverage, Hit, Tally};
use crate::model::failure::{Advice, Complaint, Place};
use crate::model::observation::{Crash, CrashKind, Ending, Form, Observation, Recording, Stop};
use crate::model::probe::{CANDIDATES, Probe, Snapshot};
use crate::model::remark::Remark;
use crate::model::steps::{Move, Square, Step};
use crate::model::trace::{Event, Events};
use crate::support::text;

const MESSAGE_COLUMNS: usize = 2000;
/// A harness writes a little more than this of a long value, so that the cut shows.
const SNAPSHOT_COLUMNS: usize = 2000;
const MOST_PASSED_OVER: usize = 3;
const FLOOD_BYTES: usize = 256 << 10;
const PRINTED_BYTES: usize = 2048;

#[derive(Debug, Default)]
pub struct Records {
    form: Form,
    steps: Vec<Step>,
    answer: Option<Answer>,
    value: Option<serde_json::Value>,
    /// It stands in for the standard output.
    output: Option<String>,
    crash: Option<Crash>,
    stop: Option<Stop>,
    found: Option<bool>,
    letters: [bool; 2],
    items: Option<usize>,
    passed_over: Vec<Remark>,
    probes: Vec<Probe>,
    probes_cut: bool,
    events: Events,
    snapshots: Vec<Snapshot>,
    coverage: Coverage,
    has_coverage: bool,
    moments: u32,
    advice: Option<Advice>,
    pub syntax_error: Option<Complaint>,
    room: Room,
}

/// How many bytes a case's answer takes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Room {
    pub expected: usize,
    /// No answer that is longer than this can be right.
    pub most: usize,
}

impl Records {
    pub fn read(channel: &[u8], most_steps: usize, room: Room) -> Self {
        Self::read_runs(channel, most_steps, room, 1).pop().unwrap_or_default()
    }

    /// The records of each run in turn, up to `most_runs` of them.
    pub fn read_runs(channel: &[u8], most_steps: usize, room: Room, most_runs: usize) -> Vec<Self> {
        let mut runs = Vec::new();
        let mut records = Self { room, ..Self::default() };
        for line in channel.split_inclusive(|byte| *byte == b'\n') {
            if line == b"T\n" && runs.len() + 1 < most_runs {
                runs.push(std::mem::replace(&mut records, Self { room, ..Self::default() }));
            }
            records.take(String::from_utf8_lossy(head(line, room.most)).trim_end());
            if line.len() > room.most {
                records.answer = records.answer.as_ref().map(too_long);
            }
            if records.steps.len() > most_steps {
                records.steps.pop();
                records.stop = Some(Stop::Steps);
                break;
            }
            if records.probes.len() > most_steps {
                records.probes.pop();
                records.probes_cut = true;
            }
        }
        runs.push(records);
        runs.iter_mut().for_each(|run| run.probes = thread_by_thread(&run.probes));
        runs
    }

    /// Takes in one record. `None` if it makes no sense, and is passed over.
    fn take(&mut self, record: &str) -> Option<()> {
        let (tag, rest) = record.split_once(' ').unwrap_or((record, ""));
        let mut words = rest.splitn(3, ' ');
        let mut word = || words.next().unwrap_or_default();
        match tag {
            "m" => *self = Self { form: Form::Program, room: self.room, ..Self::default() },
            "f" => self.form = Form::Function,
            "p" | "r" => {
                let square = Square { row: coordinate(word())?, col: coordinate(word())? };
                let what = if tag == "p" { Move::place(square) } else { Move::remove(square) };
                let (line, moment) = (word().parse().ok()?, Some(self.next_moment()));
                self.steps.push(Step { what, line, moment });
            }
            "n" => self.answer = Some(Answer::from_output(rest, Returns::Number)),
            "l" => self.answer = Some(Answer::from_output(rest, Returns::List)),
            "t" => self.answer = Some(Answer::Text(rest.to_owned())),
            "v" => self.value = Some(values::read(rest).unwrap_or_else(|| rest.into())),
            "b" => (self.found, self.answer) = (Some(rest == "1"), Some(Answer::None)),
            "L" => *self.letters.get_mut(rest.parse::<usize>().ok()?)? = true,
            "j" => self.items = rest.parse().ok(),
            "s" if self.passed_over.len() < MOST_PASSED_OVER => {
                let (line, error) = rest.split_once(' ')?;
                let error = text::clip(error, MESSAGE_COLUMNS);
                self.passed_over.push(Remark::PassedOver { line: line.parse().ok()?, error });
            }
            "k" => {
                let probe = probe(rest, self.next_moment())?;
                self.probes.push(probe);
            }
            "d" if self.events.all.len() < Event::MOST => {
                let (point, value) = (word().parse().ok()?, word().parse().unwrap_or(Event::OTHER));
                self.events.moments.resize(self.moments as usize, self.events.all.len());
                self.events.all.push(Event { point, value });
            }
            "d" | "D" => self.events.is_cut = true,
            "y" if self.snapshots.len() < Snapshot::MOST => {
                let (number, value) = rest.split_once(' ').unwrap_or((rest, ""));
                let (number, text) = (number.parse().ok()?, text::clip(value, SNAPSHOT_COLUMNS));
                self.snapshots.push(Snapshot { moment: self.moments, number, text });
            }
            "o" => {
                let (thread, point) = (word().parse().ok()?, word().parse().ok()?);
                self.coverage.hits.push(Hit { thread, point });
            }
            "u" => {
                let mut number = || word().parse().ok();
                self.coverage
                    .tallies
                    .insert(number()?, Tally { count: number()?, last: number()? });
            }
            "w" => self.output = Some(rest.replace('\x1f', "\n")),
            "U" => self.has_coverage = true,
            "i" => self.crash.as_mut()?.bounds = Some((coordinate(word())?, coordinate(word())?)),
            "a" => self.advice = advice(rest),
            "z" => self.probes_cut = true,
            "c" => {
                let kind = serde_json::from_value(word().into()).ok()?;
                let advice = self.advice.take();
                let lines =
                    word().split(',').filter_map(|line| line.parse().ok()).take(8).collect();
                self.crash.get_or_insert(Crash {
                    lines,
                    advice,
                    message: text::clip(word(), MESSAGE_COLUMNS),
                    ..Crash::of(kind)
                });
            }
            "x" => {
                let stops =
                    [("steps", Stop::Steps), ("memory", Stop::Memory), ("threads", Stop::Threads)];
                self.stop.get_or_insert(stops.into_iter().find(|(name, _)| *name == rest)?.1);
            }
            "e" => {
                let (line, column) = (word().parse().ok()?, word().parse().ok()?);
                let places = vec![Place { line, columns: column..column, label: None }];
                let message = word().to_owned();
                let advice = self.advice.take();
                self.syntax_error =
                    Some(Complaint { message, places, advice, ..Complaint::default() });
            }
            _ => return None,
        }
        Some(())
    }

    fn next_moment(&mut self) -> u32 {
        self.moments = self.moments.saturating_add(1);
        self.moments - 1
    }

    /// `end` is how this run ended, where one start may have made several.
    pub fn into_recording(self, streams: &Output, end: End, exercise: &Exercise) -> Recording {
        let stderr = text::from_bytes(tail(&streams.stderr, PRINTED_BYTES));
        let mut printed = text::from_bytes(tail(&streams.stdout, PRINTED_BYTES));
        let output = tail(&streams.stdout, self.room.most);
        let is_whole = output.len() < self.room.most;
        let output = self.output.unwrap_or_else(|| text::from_bytes(output));
        // The first line of what was kept may be only the end of one.
        let whole_lines =
            if is_whole { &output } else { output.split_once('\n').unwrap_or_default().1 };
        let whole_lines = whole_lines.trim_end().to_owned();
        let items =
            self.value.as_ref().and_then(|value| Some(value.as_array()?.len())).or(self.items);
        let crash = |kind| Ending::Crashed(Crash::of(kind));
        // The runtime reports these two itself and aborts, with no panic to hook.
        let aborted_with = |words| !matches!(end, End::Exited(0)) && stderr.contains(words);
        let (no_memory, no_stack) =
            (aborted_with("memory allocation of"), aborted_with("overflowed its stack"));
        if !(no_memory || no_stack || stderr.is_empty()) {
            printed = format!("{}\n{stderr}", printed.trim_end());
        }

        // Any status but 0 may come of a crash, or of the harness's own stop.
        let has_failed = self.crash.is_some() || self.events.is_cut || no_memory || no_stack;
        let has_worked = !(output.is_empty() && self.probes.is_empty() && self.steps.is_empty())
            || self.has_coverage
            || self.form == Form::Function;
        let status = match end {
            End::Exited(0) => Some(0),
            End::Exited(_) if exercise.strict_exit => None,
            End::Exited(status) if has_worked && !has_failed && self.form != Form::Unstarted => {
                Some(status)
            }
            _ => None,
        };
        let answer = if status.is_none() {
            None
        } else if self.form == Form::Function {
            self.value.map(|value| Answer::from_value(value, exercise.returns)).or(self.answer)
        } else if !is_whole && (exercise.returns == Returns::Text || whole_lines.is_empty()) {
            Some(too_long(&Answer::Text(output)))
        } else if exercise.returns == Returns::Text {
            Some(exercise.comparison.answer_in(&output))
        } else if !output.is_empty() {
            Some(Answer::from_output(&output, exercise.returns))
        } else {
            None
        };
        let flood_bytes = FLOOD_BYTES + 2 * self.room.expected;
        let has_flooded = streams.stdout.len().max(streams.stderr.len()) > flood_bytes;
        let ending = match (self.stop, end, answer, self.crash) {
            (Some(stop), ..) => Ending::Stopped(stop),
            // Printing is slow, so a loop that prints often runs out of time first.
            _ if end.is_timeout() && has_flooded => Ending::Stopped(Stop::Output),
            (_, End::Exceeded(stop), ..) => Ending::Stopped(stop),
            (.., Some(answer), _) => Ending::Answered(answer),
            (.., Some(crash)) => Ending::Crashed(crash),
            _ if no_memory => Ending::Stopped(Stop::Memory),
            _ if no_stack || end == End::OutOfStack => crash(CrashKind::Recursion),
            _ if status.is_some() && self.form == Form::Program => Ending::Left(0),
            (_, End::Exited(status), ..) => Ending::Left(status),
            _ => crash(CrashKind::Other),
        };
        let (form, passed_over, status) = (self.form, self.passed_over, status.unwrap_or(0));
        let (time, letters) = (streams.time, self.letters);
        let seen = Observation::new(self.steps, ending);
        let seen = Observation { form, printed, passed_over, status, time, letters, ..seen };
        Recording {
            seen,
            probes: self.probes,
            probes_cut: self.probes_cut,
            output: whole_lines,
            items,
            found: self.found,
            events: self.events,
            snapshots: self.snapshots,
            coverage: self.has_coverage.then_some(self.coverage),
        }
    }
}

/// Each thread makes a search of its own. The threads are put in order by what they did, since
/// chance decides which of them starts first.
fn thread_by_thread(probes: &[Probe]) -> Vec<Probe> {
    let mut probes = probes.to_vec();
    probes.sort_by_key(|probe| probe.thread);
    let mut threads = Vec::from_iter(probes.chunk_by(|one, next| one.thread == next.thread));
    let deed = |probe: &Probe| (probe.depth, probe.site, probe.values);
    threads.sort_by(|one, other| one.iter().map(deed).cmp(other.iter().map(deed)));
    threads.concat()
}

/// What stands for an answer of which only a part was read. It equals no expected one.
fn too_long(part: &Answer) -> Answer {
    Answer::Text(format!("…{}", text::clip(&part.to_string(), MESSAGE_COLUMNS)))
}

fn advice(record: &str) -> Option<Advice> {
    match record.split_once(' ').unwrap_or((record, "")) {
        ("import", _) => Some(Advice::ImportGrader),
        ("spelling", _) => Some(Advice::GraderSpelling),
        ("numbers", _) => Some(Advice::TwoNumbers),
        ("declare", words) => Some(Advice::Declare(text::clip(&text::one_line(words), 60))),
        _ => None,
    }
}

fn probe(record: &str, moment: u32) -> Option<Probe> {
    let mut words = record.split(' ');
    let (site, thread) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    // A counter may start below zero.
    let depth = u32::try_from(words.next()?.parse::<i64>().ok()?).unwrap_or(0);
    let mut values = [Probe::NONE; CANDIDATES];
    for (value, word) in values.iter_mut().zip(words) {
        *value = word.parse().unwrap_or(Probe::NONE);
    }
    Some(Probe { site, thread, moment, depth, values })
}

/// A number too large for a square is still far off the board.
fn coordinate(word: &str) -> Option<i32> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let far = if word.starts_with('-') { i32::MIN } else { i32::MAX };
    (!digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()))
        .then(|| word.parse().unwrap_or(far))
}
