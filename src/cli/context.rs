//! What every command shares: the common flags, the course, the terminal and the exit status.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::course::{Course, Expectations, handout};
use crate::grading::Grader;
use crate::language::{self, Language};
use crate::model::report::Report;
use crate::native::Native;
use crate::render::style::{BAD, COLUMNS, NOTICE, paint};
use crate::render::{feedback, github};
use crate::repo::settings;
use crate::sandbox::Hidden;
use crate::support::cache::Cache;
use crate::support::catalogue::{Locale, Msg, msg, say};
use crate::support::error::{Error, Result};
use crate::support::{files, text};

#[derive(clap::Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// The course's folder [default: the built-in course]
    #[arg(long, global = true, value_name = "DIR")]
    pub exercises: Option<PathBuf>,
    /// The language of the feedback [default: the repository's, or else the locale's]
    #[arg(long = "lang", global = true, value_name = "LANG")]
    locale: Option<Locale>,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: clap::ColorChoice,
    /// Grade again even if nothing has changed, and keep no result
    #[arg(long, global = true)]
    no_cache: bool,
}

/// The formats of commands that grade no one.
#[derive(clap::Args)]
pub struct Plain {
    #[arg(long, default_value = "text", value_parser = ["text", "json"], help = "The output format")]
    format: String,
}

impl Plain {
    pub fn is_json(&self) -> bool {
        self.format == "json"
    }
}

/// The flag of commands that may grade a stranger's code with the instructor's course.
#[derive(clap::Args)]
pub struct Secrecy {
    /// Grade even where the code could read the course's solutions and hidden cases
    #[arg(long)]
    allow_unconfined: bool,
}

impl Secrecy {
    /// Keeps the course from submissions until the result is dropped.
    pub fn keep(&self, course: &Course, host: &mut Native) -> Result<Hidden> {
        if self.allow_unconfined { Ok(Hidden::default()) } else { host.hide(course) }
    }
}

#[derive(Clone, Copy)]
pub enum Exit {
    Passed = 0,
    DidNotPass = 1,
    BadInput = 2,
    GraderFailed = 3,
    /// As a shell reports Ctrl-C.
    Interrupted = 130,
}

impl Exit {
    pub fn passing(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::DidNotPass }
    }
}

impl From<&Error> for Exit {
    fn from(error: &Error) -> Self {
        match error {
            Error::Input(_) | Error::Spec { .. } => Self::BadInput,
            Error::Host(_) | Error::Launch(_) => Self::GraderFailed,
            Error::Interrupted => Self::Interrupted,
        }
    }
}

pub struct Context {
    pub common: Common,
    pub locale: Locale,
    /// Whether the log is read by GitHub Actions, which obeys commands in it.
    pub on_github: bool,
    /// The course that a learner's repository holds, where no other was named.
    pub found_course: Option<PathBuf>,
}

/// Reads a `--language` flag.
pub fn language_parser() -> impl TypedValueParser<Value = &'static Language> {
    let names = PossibleValuesParser::new(language::ALL.map(|language| language.name));
    names.try_map(|name| language::named(&name).ok_or("no such language"))
}

/// That of the repository that holds `folder`, or the current folder. Failing both, the user's.
pub fn usual_locale(folder: &Path) -> Locale {
    [folder, Path::new(".")]
        .into_iter()
        .find_map(settings::locale_near)
        .unwrap_or_else(Locale::of_user)
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, Into::into)
}

impl Context {
    /// `repository` is a folder of the learner's repository, for a command that works in one.
    pub fn new(common: Common, repository: Option<&Path>) -> Self {
        let on_github = std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true");
        Self {
            locale: common
                .locale
                .unwrap_or_else(|| repository.map_or_else(Locale::of_user, usual_locale)),
            common,
            on_github,
            found_course: None,
        }
    }

    pub fn find_course(&mut self, folder: &Path) {
        if self.common.exercises.is_none() {
            self.found_course = handout::near(folder).or_else(|| handout::within(Path::new(".")));
        }
    }

    /// Says which course was found, if one was.
    pub fn course_notice(&self) -> Option<Msg> {
        Some(msg!("init.found-course", course = self.found_course.as_ref()?.display()))
    }

    pub fn course(&self) -> Result<Course> {
        self.course_notice().iter().for_each(|notice| self.warn(notice));
        let folder = self.common.exercises.as_deref().or(self.found_course.as_deref());
        Course::load(folder, Expectations::Required)
    }

    /// This host, set to run a submission's cases side by side.
    pub fn host(&self, course: &Course) -> Native {
        // With two at least, a sleeping headline case and a sleeping small one wait together.
        Native::new(course, Cache::of_user(), cores().max(2))
    }

    /// The same for other people's files under `root`, which must have no say in the result.
    pub fn host_for(&self, course: &Course, root: &Path) -> Native {
        let mut host = self.host(course);
        if host.cache.root().is_some_and(|cache| files::is_inside(cache, root)) {
            host.cache = Cache::default();
        }
        host
    }

    pub fn grader<'a>(&'a self, course: &'a Course) -> Grader<'a> {
        self.grader_on(course, self.host(course))
    }

    pub fn grader_on<'a>(&'a self, course: &'a Course, host: Native) -> Grader<'a> {
        Grader {
            course,
            cache: host.cache.clone(),
            executor: Box::new(host),
            locale: self.locale,
            reuse: !self.common.no_cache,
            course_flag: self.common.exercises.as_deref(),
        }
    }

    fn choice(&self) -> ColorChoice {
        match self.common.color {
            clap::ColorChoice::Auto => ColorChoice::Auto,
            clap::ColorChoice::Always => ColorChoice::Always,
            clap::ColorChoice::Never => ColorChoice::Never,
        }
    }

    /// Prints exactly this, apart from colour.
    pub fn print(&self, text: &str) -> Result<()> {
        match AutoStream::new(std::io::stdout().lock(), self.choice()).write_all(text.as_bytes()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Error::host(error)),
            _ => Ok(()),
        }
    }

    /// Prints text that may hold a learner's.
    pub fn log(&self, text: &str) -> Result<()> {
        self.print(&self.guarded(text))
    }

    pub fn tell(&self, message: &Msg) -> Result<()> {
        self.log(&(text::wrap(&text::visible(&self.locale.say(message)), COLUMNS) + "\n"))
    }

    /// Says something on standard error, which is no part of any format.
    pub fn warn(&self, message: &Msg) {
        let text = text::wrap(&text::visible(&self.locale.say(message)), COLUMNS) + "\n";
        let _ = std::io::stderr().write_all(self.guarded(&text).as_bytes());
    }

    /// A report on hidden cases. Where standard output holds a format, it goes to standard error.
    pub fn show_hidden(&self, whose: &str, report: &Report, prints_text: bool) -> Result<()> {
        let heading = say!(self.locale, "feedback.hidden-heading", whose = text::one_line(whose));
        let heading = paint(NOTICE, &text::wrap(&heading, COLUMNS));
        let text = format!("\n{heading}\n\n{}", feedback::report(report, self.locale));
        if prints_text {
            return self.log(&text);
        }
        self.log_aside(&text);
        Ok(())
    }

    pub fn complain(&self, error: &Error) {
        let label = say!(self.locale, "error.label");
        let message = format!("{label} {}", text::visible(&error.describe(self.locale)));
        let message = text::wrap(&message, COLUMNS) + "\n";
        self.log_aside(&message.replacen(&label, &paint(BAD.bold(), &label), 1));
    }

    /// Like [`Self::log`], on standard error.
    fn log_aside(&self, text: &str) {
        let mut out = AutoStream::new(std::io::stderr().lock(), self.choice());
        let _ = out.write_all(self.guarded(text).as_bytes());
    }

    fn guarded(&self, text: &str) -> String {
        if self.on_github { github::fenced(text) } else { text.to_owned() }
    }
}
