//! A job that stays, and answers one request after another. A JVM takes longer to start than to work.
//!
//! A request comes on its standard input: a count of fields, and each field after its length. Those
//! numbers have four bytes, the highest first. The reply comes on its standard output, as lines
//! that end with one that holds only a zero byte. When its input ends, it leaves.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::Sandbox;
use super::job::{Job, Outcome};
use crate::exec::{End, Output};
use crate::support::error::{Error, Result};

/// The variable that tells a program to be a resident.
const VARIABLE: &str = "GRADE_RESIDENT";
const LAST_LINE: &[u8] = b"\0\n";
/// So much is kept of what it writes as errors.
const ERROR_BYTES: usize = 2048;

#[derive(Debug, Default)]
pub struct Resident {
    running: Option<Running>,
}

#[derive(Debug)]
struct Running {
    requests: PipeWriter,
    replies: BufReader<PipeReader>,
    supervisor: JoinHandle<Result<Outcome>>,
}

impl Resident {
    /// Gives the reply as the channel. `job` is started if none is running. Its limits count from
    /// that start, so where one that has served before ends, a fresh one is asked. That is spared
    /// only if the time ran out in the midst of the reply.
    pub fn ask(&mut self, sandbox: Sandbox, job: &Job, fields: &[&[u8]]) -> Result<Output> {
        let has_served = self.running.is_some();
        let start = || Running::start(sandbox, job.clone());
        let mut running = self.running.take().map_or_else(start, Ok).map_err(Error::host)?;
        let mut channel = Vec::new();
        if running.exchange(fields, job.policy.output_bytes, &mut channel).is_ok() {
            self.running = Some(running);
            let (time, stdout, stderr) = Default::default();
            return Ok(Output { end: End::Exited(0), time, stdout, stderr, channel });
        }
        let ended = running.end()?.output(ERROR_BYTES);
        if has_served && (channel.is_empty() || !ended.end.is_timeout()) {
            return self.ask(sandbox, job, fields);
        }
        Ok(Output { channel, ..ended })
    }
}

impl Drop for Resident {
    fn drop(&mut self) {
        self.running.take().map(Running::end);
    }
}

impl Running {
    fn start(sandbox: Sandbox, mut job: Job) -> io::Result<Self> {
        let ((input, requests), (replies, output)) = (io::pipe()?, io::pipe()?);
        job.pipes = Some(Arc::new((input, output)));
        job.env.push((VARIABLE.into(), "1".into()));
        let supervisor = thread::Builder::new().spawn(move || sandbox.run(&job))?;
        Ok(Self { requests, replies: BufReader::new(replies), supervisor })
    }

    /// Fails if the job ends first, or writes more than `most` bytes.
    fn exchange(&mut self, fields: &[&[u8]], most: u64, reply: &mut Vec<u8>) -> io::Result<()> {
        let number = |number: usize| (number as u32).to_be_bytes();
        let sized = fields.iter().flat_map(|field| [&number(field.len()), *field].concat());
        self.requests.write_all(&Vec::from_iter(number(fields.len()).into_iter().chain(sized)))?;
        let mut replies = (&mut self.replies).take(most);
        loop {
            let start = reply.len();
            if replies.read_until(b'\n', reply)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            if &reply[start..] == LAST_LINE {
                reply.truncate(start);
                return Ok(());
            }
        }
    }

    fn end(self) -> Result<Outcome> {
        drop((self.requests, self.replies));
        self.supervisor.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
