//! What the probes in a submission call. `language::rust::probes` writes the calls.

use std::cell::Cell;
use std::fmt::Write;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;

use crate::{end_prompt, finish, send, setting, MOST_STEPS};

/// Stands for a value that is no integer.
const NONE: i64 = i64::MIN;
/// A recursion this deep is no search of a board.
const DEEPEST: u32 = 600;

static RECORDED: AtomicUsize = AtomicUsize::new(0);
static EVENTS: AtomicUsize = AtomicUsize::new(0);
static THREADS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// For each recursion, the depth of the call that is about to be made.
    static COMING: [Cell<u32>; 16] = const { [const { Cell::new(0) }; 16] };
    pub(crate) static THREAD: usize = THREADS.fetch_add(1, Relaxed);
}

/// Makes ready for the next mutant.
pub(crate) fn reset() {
    RECORDED.store(0, Relaxed);
    EVENTS.store(0, Relaxed);
    COMING.with(|coming| coming.iter().for_each(|depth| depth.set(0)));
}

/// The depth of the calls that a recursive function will make. It asks as it starts.
pub fn entered(group: usize) -> u32 {
    COMING.with(|coming| coming[group].take()) + 1
}

/// Records a call of a recursive function.
pub fn call(site: u32, group: usize, depth: u32, values: &[i64]) {
    COMING.with(|coming| coming[group].set(depth));
    if depth == DEEPEST {
        RECORDED.fetch_max(MOST_STEPS.load(Relaxed), Relaxed);
    }
    at(site, depth.into(), values);
}

pub fn at(site: u32, depth: i64, values: &[i64]) {
    end_prompt();
    let (recorded, most) = (RECORDED.fetch_add(1, Relaxed), MOST_STEPS.load(Relaxed));
    if recorded == most {
        send("z");
    } else if recorded < most {
        let mut record = format!("k {site} {} {depth}", THREAD.with(|thread| *thread));
        for value in values {
            let _ = write!(record, " {value}");
        }
        send(record);
    }
}

/// Whether the searches are to take no choice.
pub fn is_cut() -> bool {
    static IS_CUT: OnceLock<bool> = OnceLock::new();
    *IS_CUT.get_or_init(|| std::env::var_os("GRADE_CUT").is_some())
}

/// The point at which a mutant's turns are counted.
const TURN: u32 = 1_000_000;

/// What a run records besides the search. One build may hold all three.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Recorded {
    Trace,
    Snapshots,
    Turns,
}

pub(crate) fn recorded() -> Recorded {
    static RECORDED: OnceLock<Recorded> = OnceLock::new();
    *RECORDED.get_or_init(|| match std::env::var_os("GRADE_SNAPSHOTS") {
        Some(_) => Recorded::Snapshots,
        None if std::env::var_os("GRADE_MUTANT").is_some() => Recorded::Turns,
        None => Recorded::Trace,
    })
}

/// Counts an event, and ends a run that has had too many.
pub(crate) fn spend() {
    static MOST: OnceLock<usize> = OnceLock::new();
    if EVENTS.fetch_add(1, Relaxed) >= *MOST.get_or_init(|| setting("GRADE_EVENTS").unwrap_or(0)) {
        finish("D", 1);
    }
}

/// Records an event of a detailed trace, or counts a turn of a mutant.
pub fn note(point: u32, value: i64) {
    match recorded() {
        Recorded::Turns if point == TURN => spend(),
        Recorded::Trace if point != TURN => {
            spend();
            send(format_args!("d {point} {value}"));
        }
        _ => {}
    }
}

/// Records a value as it passes.
pub fn see<T>(point: u32, value: T) -> T {
    // SAFETY: the pointer is to a live value of the type that is named.
    unsafe { note_any(point, std::any::type_name::<T>(), &value as *const T as *const u8) };
    value
}

/// # Safety
///
/// As for `read`.
unsafe fn note_any(point: u32, name: &str, at: *const u8) {
    note(point, if name == "bool" { (*at).into() } else { read(name, at) });
}

/// The value, if it is an integer, a reference to one, or what `get` returns for a list of them.
///
/// It goes by the type's name. A trait would take part in inferring the learner's types, and a
/// probe must not change them.
pub fn of<T>(value: &T) -> i64 {
    // SAFETY: the pointer is to a live value of the type that is named.
    unsafe { read(std::any::type_name::<T>(), value as *const T as *const u8) }
}

/// # Safety
///
/// `at` points to a value of the type `name`. No type of a learner's has a bare name.
unsafe fn read(name: &str, at: *const u8) -> i64 {
    let optional = name.strip_prefix("core::option::Option<&").and_then(|n| n.strip_suffix('>'));
    let referred = optional.or(name.strip_prefix("&mut ")).or(name.strip_prefix('&'));
    // A reference to an integer or to another reference is one pointer, and `None` is a null one.
    if let Some(referred) = referred.filter(|referred| referred.starts_with(['&', 'i', 'u'])) {
        let pointer = *at.cast::<*const u8>();
        return if pointer.is_null() { NONE } else { read(referred, pointer) };
    }
    macro_rules! integers {
        ($($int:ident)*) => {
            match name {
                $(stringify!($int) => i64::try_from(*at.cast::<$int>()).unwrap_or(NONE),)*
                _ => NONE,
            }
        };
    }
    integers!(usize i32 u32 i64 u64 isize u8 i8 u16 i16 u128 i128)
}
