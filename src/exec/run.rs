//! What a run is given, and what it gives back.

use std::ops::ControlFlow;
use std::time::Duration;

use crate::course::Limits;
use crate::course::case_file::TextFile;
use crate::model::observation::Stop;
use crate::support::error::Result;

/// What the harness is told, by name. Of two with one name, the later counts.
pub type Settings = Vec<(&'static str, String)>;

/// It is given the number of an input and what came of it, and says whether to start any more runs.
pub type Take<'a> = dyn FnMut(usize, Result<Output>) -> ControlFlow<()> + Send + 'a;

/// What several runs have in common.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub settings: Settings,
    pub limits: Limits,
    pub sharing: Sharing,
}

/// What its runs may share, so that a slow runtime starts only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// They are too few for that to pay.
    Nothing,
    /// The start. Each is then kept apart from the others.
    Start,
    /// One process. They decide no mark, and see no hidden case.
    Process,
}

#[derive(Debug, Default)]
pub struct Input {
    pub settings: Settings,
    pub stdin: Stdin,
    /// It takes the place of the setup's limit on time.
    pub time: Option<Duration>,
    /// Of a standard stream, so many bytes are wanted from each end. The middle of a longer one is left out.
    pub kept_bytes: usize,
}

#[derive(Debug)]
pub enum Stdin {
    Bytes(Vec<u8>),
    /// It is read only as its run starts.
    File(TextFile),
}

impl Default for Stdin {
    fn default() -> Self {
        Self::Bytes(Vec::new())
    }
}

impl Stdin {
    pub fn bytes(&self) -> Result<Vec<u8>> {
        match self {
            Self::Bytes(bytes) => Ok(bytes.clone()),
            Self::File(file) => Ok(with_line_end(file.read()?).into_bytes()),
        }
    }
}

/// A program that reads lines expects the last one to end too.
pub fn with_line_end(mut input: String) -> String {
    if !input.ends_with('\n') {
        input.push('\n');
    }
    input
}

#[derive(Debug)]
pub struct Output {
    pub end: End,
    /// Its CPU time, or where the system does not tell that, the time that passed.
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// What the harness recorded, apart from whatever the program printed.
    pub channel: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exited(i32),
    /// Ended on Windows or in a browser, for a stack that is full.
    OutOfStack,
    /// Ended by a signal that a contained job cannot send itself.
    KilledFromOutside,
    /// Ended by another signal, or by a fault.
    Killed,
    Exceeded(Stop),
}

impl End {
    pub fn is_timeout(self) -> bool {
        matches!(self, Self::Exceeded(stop) if stop.is_timeout())
    }

    /// How many of the `wanted` bytes of a stream are kept. A run that met a limit has no answer to
    /// read, and may have flooded its output.
    pub fn kept_bytes(self, wanted: usize) -> usize {
        const KEPT_OF_A_FLOOD: usize = 1 << 20;
        if matches!(self, Self::Exceeded(_)) { wanted.min(KEPT_OF_A_FLOOD) } else { wanted }
    }
}

/// The first `most` bytes.
pub fn head(bytes: &[u8], most: usize) -> &[u8] {
    &bytes[..most.min(bytes.len())]
}

/// The last `most` bytes.
pub fn tail(bytes: &[u8], most: usize) -> &[u8] {
    &bytes[bytes.len().saturating_sub(most)..]
}
