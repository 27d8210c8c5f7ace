//! `grade watch`

use std::io::IsTerminal;
use std::path::PathBuf;

use super::check::Repository;
use super::context::{Context, Exit};
use super::keys::{Key, Keyboard};
use super::{hint, replay, run};
use crate::course::Exercise;
use crate::grading::Grader;
use crate::language::source::Source;
use crate::model::report::{Report, Summary};
use crate::render::style::paragraph;
use crate::render::{feedback, json, screen};
use crate::repo;
use crate::repo::saves::{Saved, Saves};
use crate::repo::work::Work;
use crate::support::catalogue::{msg, say};
use crate::support::error::{Error, Result};
use crate::support::text;

const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";
const USUAL_INPUT_COLUMNS: usize = 30;

pub fn run(args: &Repository, context: &Context) -> Result<Exit> {
    match watch(args, context) {
        // Ctrl-C is how one leaves.
        Err(Error::Interrupted) => Ok(Exit::Passed),
        other => other,
    }
}

struct Screen<'a> {
    context: &'a Context,
    grader: &'a Grader<'a>,
    exercises: &'a [&'a Exercise],
    root: PathBuf,
    reports: Vec<Report>,
    /// The exercise whose feedback is on the screen, and to which the keys apply.
    current: Option<usize>,
    /// The whole feedback has been asked for, however long it is.
    is_full: bool,
    /// What a key printed is under the feedback, and would be lost if that were drawn again.
    has_reply: bool,
}

fn watch(args: &Repository, context: &Context) -> Result<Exit> {
    let course = context.course()?;
    let exercises = &course.select(&args.exercise)?;
    let grader = &context.grader_on(&course, context.host_for(&course, &args.dir));
    let root = dunce::canonicalize(&args.dir).map_err(|cause| Error::reading(&args.dir, cause))?;
    let mut saves = Saves::under(&root)?;

    let reports = repo::check(grader, exercises, &root, true)?.results;
    let current = reports.iter().position(|report| !report.passed());
    let mut screen = Screen {
        context,
        grader,
        exercises,
        root,
        reports,
        current,
        is_full: false,
        has_reply: false,
    };
    screen.show()?;
    loop {
        let (keyboard, mut key) = (Keyboard::take(), None);
        let saved = saves.next(&course, || {
            key = keyboard.as_ref().map(Keyboard::pressed).transpose()?.flatten();
            Ok(key.is_some())
        })?;
        drop(keyboard);
        match key {
            Some(key) => screen.obey(key)?,
            None => screen.grade(&saved)?,
        }
    }
}

impl Screen<'_> {
    /// Grades what may have changed, and shows it if anything has.
    fn grade(&mut self, saved: &[Saved]) -> Result<()> {
        let mut news = None;
        for (at, exercise) in self.exercises.iter().enumerate() {
            let last = &self.reports[at];
            let is_named = saved.contains(&Saved::Exercise(&exercise.id));
            // One file that passes needs no other.
            let may_need_it = !(last.passed() && last.files.is_empty());
            if !(is_named || (may_need_it && saved.contains(&Saved::Code))) {
                continue;
            }
            let report = match repo::check(self.grader, &[exercise], &self.root, true) {
                Ok(mut checked) => checked.results.remove(0),
                // The folder is gone for now. Another may take its place.
                Err(Error::Input(_)) if !self.root.is_dir() => continue,
                Err(other) => return Err(other),
            };
            if is_named || (news.is_none() && json::to_text(&report) != json::to_text(last)) {
                news = Some(at);
            }
            self.reports[at] = report;
        }
        if news.is_some() {
            (self.current, self.is_full) = (news, false);
            self.show()?;
        }
        Ok(())
    }

    /// A slip of the learner's, such as an input that is no number, does not end the watch.
    fn obey(&mut self, key: Key) -> Result<()> {
        let command = match key {
            Key::Full => {
                self.is_full = !self.is_full;
                return self.show();
            }
            Key::Resize if self.has_reply => return Ok(()),
            Key::Resize => return self.show(),
            Key::Hint => Self::hint,
            Key::Run => Self::run,
            Key::Replay => Self::replay,
        };
        self.has_reply = true;
        self.context.print("\n")?;
        let exercise = self.exercises[self.current.unwrap_or(self.exercises.len() - 1)];
        let source =
            Work::under(&self.root, self.grader.course).and_then(|work| work.read(exercise));
        match source.and_then(|source| command(self, exercise, &source)) {
            Err(slip @ Error::Input(_)) => self.context.complain(&slip),
            done => done?,
        }
        self.context.print("\n")?;
        self.context.tell(&msg!("watch.keys"))
    }

    fn hint(&self, exercise: &Exercise, source: &Source) -> Result<()> {
        hint::show(self.context, self.grader, exercise, source, None)
    }

    fn run(&self, exercise: &Exercise, source: &Source) -> Result<()> {
        let Some(input) = self.ask_for_input(exercise)? else { return Ok(()) };
        run::show(self.context, self.grader, exercise, source, &exercise.custom_case(&input)?)
            .map(drop)
    }

    fn replay(&self, exercise: &Exercise, source: &Source) -> Result<()> {
        let wanted = replay::Wanted { exercise, source: Some(source), case: None };
        replay::write(self.context, self.grader, &wanted, &self.root.join(replay::USUAL_PAGE))
            .map(drop)
    }

    /// Enter alone chooses the case on which the fault was shown.
    fn ask_for_input(&self, exercise: &Exercise) -> Result<Option<String>> {
        let evidence = self.current.and_then(|at| self.reports[at].evidence.as_ref());
        let usual = evidence.map_or(&exercise.cases[0].input, |evidence| &evidence.input);
        let shown = text::clip(&text::one_line(usual), USUAL_INPUT_COLUMNS);
        let Some(keyboard) = Keyboard::take() else { return Ok(None) };
        let typed = keyboard.line(&say!(self.context.locale, "watch.input", usual = shown))?;
        Ok(typed.map(|typed| if typed.trim().is_empty() { usual.clone() } else { typed }))
    }

    fn show(&mut self) -> Result<()> {
        self.has_reply = false;
        let mut notice = String::new();
        if std::io::stdout().is_terminal() {
            // Not through `print`, which would strip it along with colour.
            print!("{CLEAR_SCREEN}");
            let said = self.context.course_notice().map(|notice| self.context.locale.say(&notice));
            notice.extend(said.map(|said| paragraph(&text::visible(&said))));
        }
        let status = self.status();
        let results = self.results(&format!("{notice}{status}"));
        self.context.log(&format!("{notice}{results}{status}"))
    }

    /// The feedback and the overview, or as much of them as the terminal holds beside this text.
    fn results(&self, beside: &str) -> String {
        let (locale, report) = (self.context.locale, self.current.map(|at| &self.reports[at]));
        let feedback = report.map(|report| feedback::for_author(report, locale) + "\n");
        let overview = feedback::overview(&Summary::new(self.reports.clone()), locale);
        let whole = format!("{}{overview}\n", feedback.unwrap_or_default());
        // With no keyboard, the rest could not be asked for.
        let room = if Keyboard::is_there() && !self.is_full { Keyboard::room() } else { None };
        // The cursor takes a row.
        match (room.map(|room| room.beside(beside).beside("\n")), report) {
            (Some(room), Some(report)) if !room.holds(&whole) => {
                screen::fitted(report, room, locale)
            }
            _ => whole,
        }
    }

    /// How far the learner has come, and the keys. Without those, an empty line ends it.
    fn status(&self) -> String {
        let (locale, reports) = (self.context.locale, &self.reports);
        let done = reports.iter().filter(|report| report.passed()).count();
        let bar: String =
            reports.iter().map(|report| if report.passed() { "██" } else { "░░" }).collect();
        let progress = match reports.iter().find(|report| !report.passed()) {
            Some(next) => {
                say!(locale, "watch.next", done = done, all = reports.len(), id = next.exercise)
            }
            None => say!(locale, "watch.done", all = reports.len()),
        };
        let keys = if Keyboard::is_there() { say!(locale, "watch.keys") } else { String::new() };
        format!("{bar} {progress}\n{keys}\n")
    }
}
