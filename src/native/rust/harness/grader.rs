//! The `grader` crate that a Rust submission is linked with. It is built once for a toolchain.
//!
//! `runner::wire` describes the records that it writes.

use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::panic::{self, AssertUnwindSafe, Location, PanicHookInfo};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;

mod coverage;
#[doc(hidden)]
pub mod mutant;
#[doc(hidden)]
pub mod probe;
#[doc(hidden)]
pub mod snapshot;
mod stack;
#[doc(hidden)]
pub mod values;

use values::Value;

/// Reports that a piece goes down on this square.
#[track_caller]
pub fn place<A: Integer, B: Integer>(row: A, col: B) {
    step('p', [row.widen(), col.widen()], [A::IS_LETTER, B::IS_LETTER]);
}

/// Reports that the piece on this square is taken back.
#[track_caller]
pub fn remove<A: Integer, B: Integer>(row: A, col: B) {
    step('r', [row.widen(), col.widen()], [A::IS_LETTER, B::IS_LETTER]);
}

#[diagnostic::on_unimplemented(message = "`{Self}` is not an integer", label = "not an integer")]
pub trait Integer {
    const IS_LETTER: bool = false;

    fn widen(&self) -> i128;
}

/// A letter stands for its code.
impl Integer for char {
    const IS_LETTER: bool = true;

    fn widen(&self) -> i128 {
        u32::from(*self).into()
    }
}

impl<T: Integer> Integer for &T {
    const IS_LETTER: bool = T::IS_LETTER;

    fn widen(&self) -> i128 {
        (**self).widen()
    }
}

/// The types in which a number may be given back.
pub trait Number: Value {}
/// Those in which a list of numbers may be.
pub trait List: Value {}

impl<T: Number> Number for Option<T> {}
impl<T: List> List for Option<T> {}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Integer for $int {
            fn widen(&self) -> i128 {
                *self as i128
            }
        }
        impl Number for $int {}
        impl List for Vec<$int> {}
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

/// What the lines appended to a submission import. A learner's own item of the same name wins.
#[doc(hidden)]
pub mod fallback {
    pub mod root {
        pub extern crate self as grader;
    }

    /// For arguments such as `col.into()`, which take their type from the function.
    pub mod by_usize {
        #[track_caller]
        pub fn place(row: usize, col: usize) {
            crate::place(row, col);
        }

        #[track_caller]
        pub fn remove(row: usize, col: usize) {
            crate::remove(row, col);
        }
    }
}

/// Defines the function that calls `solve` and exits, or returns so that `main` runs.
macro_rules! entry {
    ($entry:ident, $answer:ident) => {
        #[doc(hidden)]
        pub fn $entry<R: $answer>(solve: fn() -> R) {
            function(&|record| solve().write(record));
        }
    };
}
entry!(number, Number);
entry!(list, List);
entry!(value, Value);

static MOST_STEPS: AtomicUsize = AtomicUsize::new(0);
static STEPS: AtomicUsize = AtomicUsize::new(0);
static MAY_HAVE_PROMPTED: AtomicBool = AtomicBool::new(false);

/// Prepares to record a submission whose own `main` runs. With `may_prompt`, its answer is only
/// the last line that it prints.
#[doc(hidden)]
pub fn program(may_prompt: bool) {
    // A `main` that calls itself comes here again.
    static STARTED: AtomicBool = AtomicBool::new(false);
    if STARTED.swap(true, Relaxed) {
        return;
    }
    MAY_HAVE_PROMPTED.store(may_prompt, Relaxed);
    MOST_STEPS.store(setting("GRADE_STEPS").unwrap_or(0), Relaxed);
    mutant::turn_on(setting("GRADE_MUTANT").unwrap_or(0), false);
    stack::watch();
    panic::set_hook(Box::new(report_panic));
    send("m");
}

fn function(solve: &dyn Fn(&mut String)) {
    // The variable is taken away, so that a `solve` that calls `main` does not start over.
    let is_wanted = std::env::var_os("GRADE_FUNCTION").is_some();
    std::env::remove_var("GRADE_FUNCTION");
    program(!is_wanted);
    if !is_wanted {
        return;
    }
    let call = || {
        send("f");
        let mut record = "v".to_owned();
        panic::catch_unwind(AssertUnwindSafe(|| solve(&mut record))).map(|()| record)
    };
    if let Some((last, others)) = mutant::wanted().split_last() {
        for number in others {
            mutant::turn_on(*number, true);
            send(call().unwrap_or_default() + "\nT\nm");
            STEPS.store(0, Relaxed);
            probe::reset();
        }
        mutant::turn_on(*last, false);
    }
    match call() {
        Ok(record) => finish(record, 0),
        Err(_) => finish("", 101),
    }
}

fn setting<T: std::str::FromStr>(name: &str) -> Option<T> {
    std::env::var(name).ok()?.parse().ok()
}

#[track_caller]
fn step(tag: char, [row, col]: [i128; 2], letters: [bool; 2]) {
    let line = Location::caller().line();
    end_prompt();
    let most = MOST_STEPS.load(Relaxed);
    if most == 0 {
        return;
    }
    if STEPS.fetch_add(1, Relaxed) >= most {
        // Endless recursion with small frames can use up the steps before the stack.
        finish(if stack::is_deep() { "c recursion - " } else { "x steps" }, 1);
    }
    for at in (0..letters.len()).filter(|at| letters[*at]) {
        send(format_args!("L {at}"));
    }
    send(format_args!("{tag} {} {} {line}", row as i64, col as i64));
}

/// At a terminal, Enter ends the line of a prompt. Here nobody presses it, and the prompt would run
/// into the answer. It is not written through `stdout()`, whose lock another thread may hold.
fn end_prompt() {
    if !MAY_HAVE_PROMPTED.swap(false, Relaxed) {
        return;
    }
    #[cfg(unix)]
    // SAFETY: the standard output is open, and is not closed here.
    let out: File = unsafe { std::os::fd::FromRawFd::from_raw_fd(1) };
    #[cfg(windows)]
    // SAFETY: likewise.
    let out: File = unsafe {
        use std::os::windows::io::{AsRawHandle, FromRawHandle};
        File::from_raw_handle(std::io::stdout().as_raw_handle())
    };
    let mut out = &*std::mem::ManuallyDrop::new(out);
    if std::io::Seek::stream_position(&mut out).is_ok_and(|printed| printed > 0) {
        let _ = out.write_all(b"\n");
    }
}

fn report_panic(info: &PanicHookInfo) {
    let payload = info.payload();
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    let message = owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or("panic");
    let kind = if message.starts_with("failed to spawn thread") {
        return send("x threads");
    } else if message == "attempt to subtract with overflow" {
        "underflow"
    } else if message.starts_with("index out of bounds") || message.contains("out of range for") {
        "index"
    } else {
        "other"
    };
    // A project's files are in the folder `own`.
    let is_learners = |file: &str| file.starts_with("own") || !file.contains(['/', '\\']);
    let place = info.location().filter(|at| is_learners(at.file()));
    let line = place.map_or("-".to_owned(), |at| at.line().to_string());
    send(format_args!("c {kind} {line} {}", message.replace('\n', " ")));
    let bounds = message.strip_prefix("index out of bounds: the len is ");
    if let Some((length, index)) = bounds.and_then(|rest| rest.split_once(" but the index is ")) {
        send(format_args!("i {index} {length}"));
    }
}

fn finish(record: impl Display, status: i32) -> ! {
    send(record);
    if mutant::has_more() {
        panic::resume_unwind(Box::new(()));
    }
    std::process::exit(status)
}

/// Each record is written at once, so that the steps before a crash survive it.
fn send(record: impl Display) {
    static CHANNEL: OnceLock<Option<File>> = OnceLock::new();
    if let Some(mut channel) = CHANNEL.get_or_init(open_channel).as_ref() {
        let _ = channel.write_all(format!("{record}\n").as_bytes());
    }
}

fn open_channel() -> Option<File> {
    let place = std::env::var("GRADE_CHANNEL").ok()?;
    #[cfg(unix)]
    if let Ok(fd) = place.parse() {
        // SAFETY: the grader opened this descriptor for the records alone.
        return Some(unsafe { std::os::fd::FromRawFd::from_raw_fd(fd) });
    }
    File::options().append(true).open(place).ok()
}

/// An unoptimised build reuses the generic code that its dependencies already hold. Using the
/// common collections here spares every submission from compiling them again.
macro_rules! instantiate {
    ($($name:ident $int:ty)*) => {$(
        #[doc(hidden)]
        #[allow(clippy::all)]
        pub fn $name(n: $int) -> impl Sized {
            use std::collections::HashSet;
            let (mut set, mut list) = (HashSet::new(), Vec::new());
            for item in (0..n).chain(0..=n).chain((0..n).rev()) {
                list.push(item);
            }
            for item in 0..n {
                place(item, item);
                probe::at(0, probe::of(&item), &[probe::of(&&item), probe::of(&list.get(0))]);
                remove(mutant::plus(item, 0), mutant::absolute(item));
                if !set.contains(&item) && set.insert(item) && !list.contains(&item) {
                    set.remove(&item);
                }
            }
            for (at, item) in list.iter().enumerate() {
                print!("{at} {item} {list:?}");
            }
            for item in &list {
                set.insert(*item);
            }
            let mut grid = vec![vec![n; 2]; 2];
            grid[0][0] = list[0];
            grid.push(list.to_vec());
            let sizes = (set.len(), list.len(), list.is_empty(), list.last().copied(), list.pop());
            let read = "0".trim().parse::<$int>().unwrap();
            let _: HashSet<$int> = HashSet::default();
            number(|| values::size::<$int>(0));
            list.clear();
            (set.clone(), list.clone(), grid.clone(), Vec::<$int>::with_capacity(1), sizes, read)
        }
    )*};
}
instantiate!(with_usize usize with_isize isize with_i32 i32 with_i64 i64 with_u32 u32);

#[doc(hidden)]
pub fn with_bool(n: usize) -> impl Sized {
    let mut grid = vec![vec![false; n]; n];
    grid[0][0] = grid[1][1];
    probe::at(0, probe::of(&grid[0].get(n)), &[probe::of(&grid.get(n))]);
    std::io::stdin().read_line(&mut String::new()).unwrap();
    grid.clone()
}
