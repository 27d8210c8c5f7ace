//! The command line. This is the only code that prints.

mod authoring;
mod batch;
mod browse;
mod check;
mod context;
mod doctor;
mod hint;
mod init;
mod keys;
mod log;
mod output;
mod replay;
mod reset;
mod run;
mod submission;
mod submit;
mod update;
mod usage;
mod verify;
mod watch;

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::{files, interrupt};
use context::{Common, Context, Exit, Plain};

/// Grades backtracking exercises, and shows where a search first went wrong
#[derive(Parser)]
#[command(name = "grade", version, max_term_width = 80, after_help = include_str!("examples.txt"))]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Grade one file
    #[command(
        after_help = "Examples:\n  grade submit ex3\n  grade submit place.py --exercise ex2 --lang ko"
    )]
    Submit(submit::Args),
    /// Run a file on one input, and show all that it prints
    #[command(
        after_help = "Examples:\n  grade run ex3.py 5\n  grade run subset-sum.py \"[3, 1, 4], 7\""
    )]
    Run(run::Args),
    /// Get a hint, and a deeper one each time for the same fault
    #[command(after_help = "Example:\n  grade hint ex3.py")]
    Hint(hint::Args),
    /// Put an exercise's starter back, and keep your file beside it
    #[command(after_help = "Example:\n  grade reset ex3")]
    Reset(reset::Args),
    /// List the exercises
    List(Plain),
    /// Show an exercise's statement
    #[command(after_help = "Example:\n  grade show ex1")]
    Show(browse::ShowArgs),
    /// Start a learner's repository
    #[command(after_help = "Example:\n  grade init queens --language python")]
    Init(init::Args),
    /// Bring the course in a learner's repository up to date
    #[command(after_help = "Example:\n  grade update week2.zip")]
    Update(update::Args),
    /// Grade every exercise in a repository
    #[command(
        after_help = "Examples:\n  grade check\n  grade check --min-score 60 --format junit --output report.xml"
    )]
    Check(check::Args),
    /// Grade each file again when it is saved
    Watch(check::Repository),
    /// Grade a class, from a folder or a zip
    #[command(
        after_help = "Example:\n  grade batch submissions.zip --out results --roster class.csv"
    )]
    Batch(batch::Args),
    /// Write a page that plays a search step by step
    #[command(
        after_help = "Examples:\n  grade replay ex2.rs --out replay.html\n  grade replay ex2.rs --input 9\n  grade replay --exercise ex2"
    )]
    Replay(replay::Args),
    /// Prove a course by grading its own samples
    #[command(after_help = "Examples:\n  grade verify\n  grade verify --exercises course --bless")]
    Verify(verify::Args),
    /// Start a new exercise in the course that --exercises names
    #[command(
        after_help = "Examples:\n  grade new sums --kind io --exercises course\n  grade new subsets --exercises course\n  grade new colouring --kind function --exercises course"
    )]
    New(authoring::NewArgs),
    /// Make an exercise of a judge's problem package
    #[command(after_help = "Example:\n  grade import hello.zip --exercises course")]
    Import(authoring::ImportArgs),
    /// Copy the built-in course to a folder, or any course for its learners
    Export(authoring::ExportArgs),
    /// Try the toolchains and the containment on this host
    Doctor(Plain),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(grade completions bash)")]
    Completions { shell: clap_complete::Shell },
}

impl Command {
    /// Where a learner's command looks for a course. Those that give marks obey none that they find.
    fn learners_folder(&self) -> Option<&Path> {
        match self {
            Self::Submit(submit::Args { submission, .. })
            | Self::Run(run::Args { submission, .. })
            | Self::Hint(hint::Args { submission, .. }) => Some(files::folder_of(&submission.file)),
            Self::Replay(replay::Args { file: Some(file), .. }) => Some(files::folder_of(file)),
            Self::Reset(args) => Some(&args.dir),
            Self::Watch(repository) => Some(&repository.dir),
            Self::List(_) | Self::Show(_) | Self::Replay(_) => Some(Path::new(".")),
            _ => None,
        }
    }

    /// Where it looks for a repository whose language to speak.
    fn repository(&self) -> Option<&Path> {
        match self {
            Self::Check(args) => Some(&args.repository.dir),
            Self::Update(args) => Some(&args.dir),
            Self::Init(args) => Some(&args.dir),
            Self::Doctor(_) => Some(Path::new(".")),
            _ => self.learners_folder(),
        }
    }
}

pub fn main() -> ExitCode {
    let Cli { command, common } =
        Cli::try_parse().unwrap_or_else(|stop| usage::exit(Cli::command(), stop));
    let mut context = Context::new(common, command.repository());
    if let Some(folder) = command.learners_folder() {
        context.find_course(folder);
    }
    interrupt::listen();
    // A panic is a fault of ours. It is reported once, below, after temporary files are gone.
    static PANIC: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    panic::set_hook(Box::new(|info| drop(PANIC.set(info.to_string()))));
    let bug = |_| Error::Host(msg!("error.bug", cause = PANIC.get().map_or("", String::as_str)));
    let result = panic::catch_unwind(AssertUnwindSafe(|| dispatch(command, &context)));
    let exit = result.map_err(bug).flatten().unwrap_or_else(|error| {
        let error = interrupt::check().err().unwrap_or(error);
        context.complain(&error);
        Exit::from(&error)
    });
    ExitCode::from(exit as u8)
}

fn dispatch(command: Command, context: &Context) -> Result<Exit> {
    log::start()?;
    match command {
        Command::Submit(args) => submit::run(&args, context),
        Command::Run(args) => run::run(&args, context),
        Command::Hint(args) => hint::run(&args, context),
        Command::Reset(args) => reset::run(&args, context),
        Command::List(args) => browse::list(&args, context),
        Command::Show(args) => browse::show(&args, context),
        Command::Init(args) => init::run(&args, context),
        Command::Update(args) => update::run(&args, context),
        Command::Check(args) => check::run(&args, context),
        Command::Watch(args) => watch::run(&args, context),
        Command::Batch(args) => batch::run(&args, context),
        Command::Replay(args) => replay::run(&args, context),
        Command::Verify(args) => verify::run(&args, context),
        Command::New(args) => authoring::new(&args, context),
        Command::Import(args) => authoring::import(&args, context),
        Command::Export(args) => authoring::export(&args, context),
        Command::Doctor(args) => doctor::run(&args, context),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "grade", &mut script);
            context.print(&String::from_utf8_lossy(&script)).map(|()| Exit::Passed)
        }
    }
}
