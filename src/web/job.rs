//! One run of the interpreter. `worker/grader.ts` is the other half.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::course::Limits;
use crate::exec::{End, Input, Output, Settings, Setup, head, tail};
use crate::model::observation::Stop;
use crate::support::cache::Cache;
use crate::support::error::{Error, Result};
use crate::support::files;

/// It has the order, the streams and the ending. A job sees only what is in `FOLDER`.
const DESK: &str = "/job";
const FOLDER: &str = "/job/folder";

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Runs the job that is on the desk, and leaves there what came of it.
    safe fn run_job();
}

#[derive(Clone, Debug, Default)]
pub struct Job {
    /// As they would follow `python`.
    pub args: Vec<String>,
    pub env: Settings,
    /// A name that ends in `/` is a folder's.
    pub files: Vec<(String, Vec<u8>)>,
    pub may_write: bool,
    /// It decides no mark.
    pub is_diagnosis: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Order<'a> {
    /// The same for the same run, whatever time it has.
    key: String,
    args: &'a [String],
    env: Vec<&'a (&'static str, String)>,
    may_write: bool,
    is_diagnosis: bool,
    /// On a computer that has the program. A browser gives more.
    seconds: f64,
    memory_bytes: u64,
    output_bytes: u64,
}

#[derive(Deserialize)]
struct Outcome {
    end: Ending,
    seconds: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Ending {
    Exited(i32),
    Time,
    Sleep,
    Output,
    Stack,
    Killed,
}

impl Job {
    pub fn run(&self, setup: &Setup, input: &Input) -> Result<Output> {
        let (stdin, Limits { cpu_seconds, memory_mib, output_mib, .. }) =
            (input.stdin.bytes()?, setup.limits);
        let env = Vec::from_iter(self.env.iter().chain(&setup.settings).chain(&input.settings));
        let order = Order {
            key: Cache::key(&(self.lay_out(&stdin)?.as_bytes(), &self.args, &env)),
            args: &self.args,
            env,
            may_write: self.may_write,
            is_diagnosis: self.is_diagnosis,
            seconds: input.time.unwrap_or(Duration::from_secs(cpu_seconds)).as_secs_f64(),
            memory_bytes: memory_mib << 20,
            output_bytes: output_mib << 20,
        };
        write(&on_desk("order.json"), &serde_json::to_vec(&order).map_err(Error::host)?)?;
        run_job();

        let read = |name| fs::read(on_desk(name)).map_err(Error::host);
        let Outcome { end, seconds } =
            serde_json::from_slice(&read("outcome.json")?).map_err(Error::host)?;
        let end = match end {
            Ending::Exited(status) => End::Exited(status),
            Ending::Time => End::Exceeded(Stop::Cpu),
            Ending::Sleep => End::Exceeded(Stop::Wall),
            Ending::Output => End::Exceeded(Stop::Output),
            Ending::Stack => End::OutOfStack,
            Ending::Killed => End::Killed,
        };
        let most = end.kept_bytes(input.kept_bytes);
        let ends = |whole: Vec<u8>| {
            let start = head(&whole, most);
            [start, tail(&whole[start.len()..], most)].concat()
        };
        let (stdout, stderr) = (ends(read("stdout")?), ends(read("stderr")?));
        let time = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        Ok(Output { end, time, stdout, stderr, channel: read("channel")? })
    }

    /// Clears the desk and puts the files there. It gives their digest.
    fn lay_out(&self, stdin: &[u8]) -> Result<blake3::Hash> {
        let _ = fs::remove_dir_all(DESK);
        fs::create_dir_all(FOLDER).map_err(Error::host)?;
        write(&on_desk("stdin"), stdin)?;
        let mut digest = blake3::Hasher::new();
        for (name, bytes) in &self.files {
            let path = Path::new(FOLDER).join(name);
            if name.ends_with('/') {
                fs::create_dir_all(path).map_err(Error::host)?;
            } else {
                write(&path, bytes)?;
            }
            digest.update(bytes);
        }
        Ok(digest.update(stdin).finalize())
    }
}

/// A file that the last job wrote.
pub fn written(name: &str) -> Result<Vec<u8>> {
    fs::read(Path::new(FOLDER).join(name)).map_err(Error::host)
}

fn on_desk(name: &str) -> PathBuf {
    Path::new(DESK).join(name)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = files::folder_of(path);
    fs::create_dir_all(folder).and_then(|()| fs::write(path, bytes)).map_err(Error::host)
}
