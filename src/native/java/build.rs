//! Builds a Java submission, and says how its JVM is started.

use std::cell::RefCell;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::rc::Rc;

use itertools::Itertools;

use super::scaffolding::{PACKAGE, Scaffolding};
use super::{archive, coverage};
use crate::exec::{Attempt, Build, BuildRequest, End, Purpose, Recipe};
use crate::language::{SUPPLIED_FOLDER, braces};
use crate::model::failure::{Advice, Complaint, Failure};
use crate::native::builder::{Builder, Host, harness, with_most_probes, write_part};
use crate::native::process::{Command, Overhead};
use crate::native::standards;
use crate::native::tool::{Tool, arguments};
use crate::sandbox::{Job, Resident};
use crate::support::cache::Cache;
use crate::support::error::{Error, Result};
use crate::support::{files, text};
use crate::syntax::Edits;

const HARNESS: [(&str, &str); 8] = harness! {
    "grader.java" "GradeCompiler.java" "GradeResident.java" "GradeProbe.java" "GradeRunner.java"
    "GradeCoverage.java" "GradeMutants.java" "GradeValues.java"
};

/// A JVM that starts quickly, has few threads, reserves little and writes no files of its own.
#[rustfmt::skip]
const JVM_FLAGS: [&str; 12] = [
    "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData", "-XX:-UseContainerSupport", "-XX:+DisableAttachMechanism",
    "-XX:CompressedClassSpaceSize=64m", "-XX:ReservedCodeCacheSize=32m",
    "-Xlog:disable",
    // The archive of classes is used where it was made for. Moving it takes a seventh of a start.
    "-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0",
    // Every class comes from `javac`, and it is the sandbox that confines them.
    "-XX:-BytecodeVerificationRemote",
];
/// These have a JVM speak English in UTF-8, whatever the system's language and code page. Java 19
/// renamed the properties of the two streams.
#[rustfmt::skip]
pub const PLAIN_SPEECH: [&str; 7] = [
    "-Duser.language=en", "-Duser.country=", "-Dfile.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
];
/// No annotation processor runs. Joining strings the old way spares each case a slow start.
const JAVAC_FLAGS: [&str; 5] =
    ["-proc:none", "-encoding", "UTF-8", "-nowarn", "-XDstringConcat=inline"];
/// A usual file is compiled before the garbage has to be collected.
const JAVAC_HEAP: [&str; 2] = ["-Xmn64m", "-Xmx512m"];
/// A JVM refuses to start with more.
const MOST_STACK_MIB: u64 = 1024;
const OVERHEAD: Overhead = Overhead { cpu_seconds: 1, memory_mib: 128, threads: 20 };

/// By these a file gets past `System.in` and `System.out`, to the streams that a resident needs.
const RAW_STREAMS: [&str; 2] = ["FileDescriptor", "/dev/"];

/// The standards besides the usual one: the features in preview, and the language as Java 8 had it.
const PREVIEW: &str = "--enable-preview";
const JAVA_8: &str = "8";

#[derive(Debug)]
pub struct Compiler {
    /// The 17 of Java 17.
    release: String,
    tool: Tool,
    java: PathBuf,
    /// Those of every JVM, the compiler's too.
    flags: Vec<OsString>,
    /// The harness's class files, by name.
    harness: Vec<(String, Vec<u8>)>,
}

/// The compiler of one submission. It stays in the folder of the first build, and serves the later ones.
struct Javac {
    job: Job,
    resident: RefCell<Resident>,
}

impl Compiler {
    pub fn new(Host { toolchain, sandbox, cache }: Host) -> Result<Self> {
        let mut tool = Tool::new(sandbox, &toolchain);
        let java = tool.program.with_file_name(format!("java{}", std::env::consts::EXE_SUFFIX));
        let mut flags = [arguments(&JVM_FLAGS), arguments(&PLAIN_SPEECH)].concat();
        let jvm = Tool { program: java.clone(), ..tool.clone() };
        let key = Cache::key(&("java archive", toolchain.identity()));
        if let Some(archive) = archive::kept(&jvm, &flags, cache, &key) {
            flags.extend(archive::flags(&archive));
            tool.readable.push(archive);
        }

        let key = Cache::key(&("java harness", toolchain.identity()));
        let build = || build_harness(&tool, &flags).inspect(|built| cache.put(&key, built));
        let harness = cache.get(&key).map_or_else(build, Ok)?;
        let (release, _) = toolchain.release().unwrap_or_default();
        Ok(Self { release: release.to_string(), tool, java, flags, harness })
    }

    fn javac(&self, request: &BuildRequest, folder: &Path) -> Rc<Javac> {
        let kept = request.earlier.and_then(|earlier| earlier.kept.clone()?.downcast().ok());
        kept.unwrap_or_else(|| {
            let main = arguments(&["-cp", "harness", &format!("{PACKAGE}.GradeCompiler")]);
            let args = [self.flags.clone(), arguments(&JAVAC_HEAP), main].concat();
            let seconds = request.exercise.limits.build_seconds + OVERHEAD.cpu_seconds;
            let job = Job { program: self.java.clone(), ..self.tool.job(folder, args, seconds) };
            Rc::new(Javac { job, resident: RefCell::default() })
        })
    }

    /// Leaves the submission's classes in `classes`.
    #[tracing::instrument(level = "debug", name = "javac", skip_all)]
    fn compile(
        &self,
        Javac { job, resident }: &Javac,
        request: &BuildRequest,
        folder: &Path,
        names: &[String],
        recipe: Recipe,
        edits: &Edits,
    ) -> Attempt<()> {
        let mut texts =
            Vec::from_iter(request.split_in_place(edits).into_iter().map(|(_, text)| text));
        if texts.is_empty() {
            texts.push(edits.apply(request.syntax.text()));
        }
        let mut files = Vec::new();
        for (number, (name, text)) in names.iter().zip(texts).enumerate() {
            let text =
                if request.purpose == Purpose::Diagnosis { keep_running(&text) } else { text };
            files.push(format!("{number}{MAIN_SEPARATOR}{name}"));
            write_part(&job.folder, &files[number], &text)?;
            // This copy is for whoever reads the log.
            write_part(folder, &format!("source/{}", files[number]), &text)?;
        }
        let attempt = job.folder.join("attempt");
        let _ = fs::remove_dir_all(&attempt);
        fs::create_dir(&attempt).map_err(Error::host)?;
        let mut args = [&JAVAC_FLAGS[..], &["-cp", "harness", "-d", "attempt"]].concat();
        if !request.exercise.supplied.is_empty() {
            args.extend(["-sourcepath", SUPPLIED_FOLDER]);
        }
        match recipe.standard {
            Some(PREVIEW) => args.extend([PREVIEW, "-source", &self.release]),
            Some(release) => args.extend(["-source", release]),
            None => {}
        }
        args.extend(files.iter().map(String::as_str));
        let args = Vec::from_iter(args.into_iter().map(str::as_bytes));
        let outcome = resident.borrow_mut().ask(self.tool.sandbox, job, &args)?;
        let said = text::from_bytes(&outcome.channel);
        let errors = complaints(&said, &files);
        match outcome.end {
            End::Exited(0) if said.lines().last() == Some("status 0") => {
                let _ = fs::remove_dir_all(folder.join("classes"));
                fs::rename(attempt, folder.join("classes")).map(Ok).map_err(Error::host)
            }
            End::Exceeded(stop) => Ok(Err(request.exceeded(stop))),
            _ => {
                files::check_room(folder)?;
                if errors.is_empty() {
                    build_harness(&self.tool, &self.flags).map(|_| Err(Failure::TooBig))
                } else {
                    Ok(Err(Failure::Rejected(errors)))
                }
            }
        }
    }
}

impl Builder for Compiler {
    fn build(&self, request: &BuildRequest, folder: &Path) -> Attempt<(Build, Command)> {
        let harness = folder.join("harness").join(PACKAGE);
        fs::create_dir_all(&harness).map_err(Error::host)?;
        for (name, bytes) in &self.harness {
            fs::write(harness.join(name), bytes).map_err(Error::host)?;
        }

        let usual = format!("{}.java", request.exercise.id);
        let Scaffolding { edits, files } = Scaffolding::new(request.syntax, request.parts, &usual);
        let javac = self.javac(request, folder);
        let compile = |recipe, probes: &Edits| {
            self.compile(&javac, request, folder, &files, recipe, &edits.and(probes))
        };
        let plain = |standard| {
            let recipe = Recipe { standard, ..Recipe::default() };
            Ok(compile(recipe, &Edits::default())?.map(|()| recipe))
        };
        let build_plain = || match plain(None)? {
            Err(Failure::Rejected(errors)) => {
                standards::try_others(errors, &[[Some(PREVIEW)], [Some(JAVA_8)]], plain)
            }
            other => Ok(other),
        };
        let with_points = |recipe, _: &Edits| {
            let [full, modest] = coverage::variants(request.syntax);
            if compile(recipe, &full)?.is_ok() { Ok(Ok(())) } else { compile(recipe, &modest) }
        };
        let built = match request.purpose {
            Purpose::Coverage => with_most_probes(request, with_points, build_plain)?,
            _ => with_most_probes(request, compile, build_plain)?,
        };
        let build = match built {
            Ok(build) => build,
            Err(failure) => return Ok(Err(failure)),
        };
        let mut flags = self.flags.clone();
        if build.recipe.standard == Some(PREVIEW) {
            flags.push(PREVIEW.into());
        }

        let heap = format!("-Xmx{}m", request.exercise.limits.memory_mib);
        let stack = format!("-Xss{}m", request.exercise.limits.stack_mib.min(MOST_STACK_MIB));
        let path = std::env::join_paths(["classes", "harness"]).map_err(Error::host)?;
        // The harness is given its channel as a descriptor, which Java has no public way to open.
        let opens = "--add-opens=java.base/java.io=ALL-UNNAMED";
        // Most cases are over before compiling the JVM's own start-up code could pay.
        let of_run = [&heap, &stack, opens, "-XX:CompileThresholdScaling=10", "-cp"];
        let mut main = vec![OsString::from(format!("{PACKAGE}.GradeRunner"))];
        main.extend(files.iter().map(Into::into));
        let command = Command {
            program: self.java.clone(),
            args: [flags, arguments(&of_run), vec![path], main].concat(),
            env: [("LC_ALL", "C.UTF-8"), ("MALLOC_ARENA_MAX", "2")]
                .map(|(name, value)| (name.into(), value.into()))
                .into(),
            readable: self.tool.readable.clone(),
            overhead: OVERHEAD,
            can_fork: false,
            can_stay: !RAW_STREAMS.iter().any(|name| request.syntax.text().contains(name)),
        };
        let function = request.entry().map(|entry| entry.name.clone());
        Ok(Ok((Build { function, runs_many_mutants: true, kept: Some(javac), ..build }, command)))
    }
}

fn build_harness(tool: &Tool, flags: &[OsString]) -> Result<Vec<(String, Vec<u8>)>> {
    let of_jvm = [flags, &arguments(&JAVAC_HEAP)].concat();
    let passed_on = of_jvm.iter().map(|flag| [OsStr::new("-J"), flag].into_iter().collect());
    let sources = arguments(&HARNESS.map(|(name, _)| name));
    let args = [passed_on.collect(), arguments(&JAVAC_FLAGS), sources].concat();
    let folder = tool.build_ours(&HARNESS, args)?;
    let entries = fs::read_dir(folder.path()).map_err(Error::host)?.flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    let read = |name: String| fs::read(folder.path().join(&name)).map(|bytes| (name, bytes));
    names.filter(|name| name.ends_with(".class")).map(read).try_collect().map_err(Error::host)
}

/// Under each error, `javac` prints the line, a caret, and then any details.
fn complaints(said: &str, files: &[String]) -> Vec<Complaint> {
    let lines: Vec<&str> = said.lines().collect();
    let complaint = |(at, line): (usize, &&str)| {
        let mut complaint = files.iter().find_map(|file| braces::complaint(line, file))?;
        let column =
            lines.get(at + 2).and_then(|caret| caret.find('^')).map_or(0, |before| before + 1);
        complaint.places[0].columns = column..column + 1;
        let details = lines.iter().skip(at + 3).take_while(|line| line.starts_with("  "));
        complaint.help =
            details.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        complaint.advice = complaint.message.ends_with("does not exist").then_some(Advice::OneFile);
        Some(complaint)
    };
    lines.iter().enumerate().filter_map(complaint).collect()
}

/// One JVM runs many mutants, so an exit has to end only its own.
fn keep_running(text: &str) -> String {
    text.replace("System.exit(", "__grade.GradeMutants.exit(")
}
