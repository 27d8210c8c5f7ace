//! The stages and their wording, with a stand-in for the toolchains: no file is compiled or run.

use std::path::Path;
use std::sync::Mutex;

use super::{Grader, Session, warnings};
use crate::course::validator::Validator;
use crate::course::{Course, Expectations};
use crate::exec::*;
use crate::language::source::Source;
use crate::language::{Language, c::C, java::JAVA, rust::RUST};
use crate::model::failure::{Complaint, Failure, Place};
use crate::model::observation::Stop;
use crate::model::report::{Protections, Report};
use crate::support::cache::Cache;
use crate::support::catalogue::Locale;
use crate::support::error::Result;

const TEXT: &str = include_str!("../../exercises/ex1/solution.rs");

const SLIPS: &str = "int solve(int n) {
    int unused, *count = &n;
    /* 놓은 횟수 */ *count++;
    if (n = 1) n == 2;
    if (n);
        n++;
    n = n;
    return n;
}";

/// What GCC says of `SLIPS`, and of a line that it does not have.
const WARNINGS: [(u32, usize, &str); 6] = [
    (4, 9, "suggest parentheses around assignment used as truth value [-Wparentheses]"),
    (4, 18, "statement with no effect [-Wunused-value]"),
    (2, 9, "unused variable ‘unused’ [-Wunused-variable]"),
    (3, 25, "value computed is not used [-Wunused-value]"),
    (6, 9, "this ‘if’ clause does not guard... [-Wmisleading-indentation]"),
    (99, 1, "statement with no effect [-Wunused-value]"),
];

/// What a program writes on its channel, and how it ends, on a board of this size.
#[derive(Clone, Copy, Debug)]
struct Behaviour(fn(i32) -> (String, End));

#[derive(Debug)]
struct StandIn<'a>(Behaviour, &'a Mutex<Vec<Purpose>>, Option<Purpose>);

impl Executor for StandIn<'_> {
    fn version(&self, _: &'static Language) -> Result<Version> {
        Ok(Version { name: "stand-in".into(), stamp: String::new() })
    }

    fn protections(&self) -> Protections {
        Protections::default()
    }

    fn keep_private(&self, _: &'static Language, _: &Path) -> Result<()> {
        Ok(())
    }

    fn build(&self, request: &BuildRequest) -> Attempt<Program> {
        let Self(behaviour, builds, refused) = *self;
        builds.lock().unwrap().push(request.purpose);
        if refused == Some(request.purpose) {
            return Ok(Err(Failure::Rejected(vec![Complaint::default()])));
        }
        let build = Build { function: Some("solve".into()), ..Build::default() };
        Ok(Ok(Program { build, executable: Box::new(behaviour) }))
    }

    fn warnings(&self, _: &BuildRequest) -> Result<Vec<Complaint>> {
        let complaint = |(line, column, message): (u32, usize, &str)| Complaint {
            message: message.into(),
            places: vec![Place { line, columns: column..column + 1, label: None }],
            ..Complaint::default()
        };
        Ok(WARNINGS.map(complaint).into())
    }

    fn run_rules(&self, _: &str, _: &str, _: &Setup, _: &Input) -> Result<Output> {
        unreachable!("the queens have no script")
    }

    fn validate(&self, _: &Validator, _: &Validated) -> Result<Output> {
        unreachable!("the queens have no validator")
    }
}

impl Executable for Behaviour {
    fn run_each(&self, _: &Setup, inputs: &[Input], take: &mut Take) {
        let _ = inputs.iter().enumerate().try_for_each(|(index, input)| {
            let (records, end) = self.0(input.settings[0].1.parse().unwrap());
            let channel = format!("m\nf\n{records}").into_bytes();
            let (time, stdout, stderr) = Default::default();
            take(index, Ok(Output { end, time, stdout, stderr, channel }))
        });
    }
}

/// The lesson's search, which stops a row early unless it `is_right`.
fn queens(n: i32, is_right: bool) -> (String, End) {
    fn count(rows: i32, n: i32, board: &mut Vec<i32>, records: &mut String) -> u64 {
        let (row, mut found) = (board.len() as i32, 0);
        for col in 0..if row < rows { n } else { 0 } {
            if board
                .iter()
                .zip(0..)
                .all(|(at, above)| *at != col && (at - col).abs() != row - above)
            {
                *records += &format!("p {row} {col} 1\n");
                board.push(col);
                found += count(rows, n, board, records);
                board.pop();
                *records += &format!("r {row} {col} 1\n");
            }
        }
        found + u64::from(row == rows)
    }
    let mut records = String::new();
    let found = count(n - i32::from(!is_right), n, &mut Vec::new(), &mut records);
    (format!("{records}v {found}\n"), End::Exited(0))
}

/// The report that each of `submit`, `replay` and `hint` starts from, and the builds that it made.
fn graded(
    behaviour: fn(i32) -> (String, End),
    refused: Option<Purpose>,
) -> [(Report, Vec<Purpose>); 3] {
    let (course, builds) = (&Course::load(None, Expectations::Required).unwrap(), Mutex::default());
    let executor = Box::new(StandIn(Behaviour(behaviour), &builds, refused));
    let (cache, locale) = (Cache::default(), Locale::En);
    let grader = Grader { course, executor, cache, locale, reuse: false, course_flag: None };
    let (exercise, source) = (&course.exercises[0], &Source::new("ex1.rs", &RUST, TEXT.into()));
    let with_builds = |report| (report, std::mem::take(&mut *builds.lock().unwrap()));
    [
        with_builds(grader.grade(exercise, source).unwrap()),
        with_builds(grader.replay(exercise, source, None).unwrap().0),
        with_builds(grader.hint(exercise, source, Some(2), || {}).unwrap().0),
    ]
}

#[test]
fn a_passing_file_is_built_once_and_a_failing_one_twice() {
    let [(report, builds), ..] = graded(|n| queens(n, true), None);
    assert_eq!((report.passed(), builds), (true, vec![Purpose::Search]));
    for (report, builds) in graded(|n| queens(n, false), None) {
        assert_eq!((report.passed(), builds), (false, vec![Purpose::Search, Purpose::Diagnosis]));
    }
}

#[test]
fn a_second_build_that_is_refused_costs_no_marks() {
    let [(usual, _), ..] = graded(|n| queens(n, false), None);
    let [(report, _), ..] = graded(|n| queens(n, false), Some(Purpose::Diagnosis));
    assert_eq!((report.score, report.evidence.is_some()), (usual.score, true));
}

#[test]
fn each_limit_is_told_in_its_own_words() {
    let [(slow, _), ..] = graded(|_| (String::new(), End::Exceeded(Stop::Cpu)), None);
    let [(large, _), ..] = graded(|_| (String::new(), End::Exceeded(Stop::Memory)), None);
    assert!(slow.headline().unwrap().contains("2 s"), "{slow:?}");
    assert!(large.headline().unwrap().contains("256 MiB"), "{large:?}");
}

/// Each warning as its line, its code and its key.
fn warned(source: &Source) -> Vec<String> {
    let (course, builds) = (Course::load(None, Expectations::Required).unwrap(), Mutex::default());
    let executor = StandIn(Behaviour(|n| queens(n, false)), &builds, None);
    let session = Session::open(&executor, &course.exercises[0], source).unwrap().unwrap();
    let warnings = warnings::of(&session).unwrap();
    assert_eq!(*builds.lock().unwrap(), [Purpose::Search]);
    warnings.iter().map(|it| format!("{} {} {}", it.at.place.line, it.at.code, it.key)).collect()
}

#[test]
fn only_warnings_that_mean_a_fault_are_kept_and_each_quotes_its_code() {
    let expected = [
        "3 *count++; warning.moved-pointer",
        "4 (n = 1) warning.assigning-test",
        "5 if (n); warning.empty-if",
        "7 n = n warning.self-assignment",
    ];
    assert_eq!(warned(&Source::new("ex1.c", &C, SLIPS.into())), expected);
}

#[test]
fn java_has_the_warnings_that_its_syntax_shows() {
    let text = "class Main { int solve(int n) {
        if (n > 0); { n++; }
        for (int i = 0; i < n; i++);
        { n = n; }
        while (n-- > 0);
        return n;
    } }";
    let expected = [
        "2 if (n > 0); warning.empty-if",
        "3 for (int i = 0; i < n; i++); warning.empty-loop",
        "4 n = n warning.self-assignment",
    ];
    assert_eq!(warned(&Source::new("ex1.java", &JAVA, text.into())), expected);
}

#[test]
fn a_case_with_no_break_is_warned_of_unless_it_is_empty_or_the_last() {
    let text = "class Main { int solve(int n) {
        switch (n) {
            case 0:
            case 1: n += 2;
            case 2: n *= 3; break;
            default: n--;
        }
        return n;
    } }";
    let expected = ["4 n += 2; warning.falls-through"];
    assert_eq!(warned(&Source::new("ex1.java", &JAVA, text.into())), expected);
}
