//! What the mutants in a submission call. `language::rust::mutants` writes the calls.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use crate::{finish, probe};

static ON: AtomicU32 = AtomicU32::new(0);
static HAS_MORE: AtomicBool = AtomicBool::new(false);

/// The mutants that this start is to run, one after another.
pub(crate) fn wanted() -> Vec<u32> {
    let numbers = std::env::var("GRADE_MUTANT").unwrap_or_default();
    numbers.split(' ').filter_map(|number| number.parse().ok()).collect()
}

pub(crate) fn turn_on(number: u32, has_more: bool) {
    ON.store(number, Relaxed);
    HAS_MORE.store(has_more, Relaxed);
}

/// Whether the process has to outlive this run.
pub(crate) fn has_more() -> bool {
    HAS_MORE.load(Relaxed)
}

/// A run may have two mutants on, whose numbers are the two halves of its own.
pub fn on(mutant: u32) -> bool {
    let both = ON.load(Relaxed);
    mutant == both & 0xFFFF || mutant == both >> 16
}

/// The one of these that is on, or 0.
pub fn among(mutants: &[u32]) -> u32 {
    mutants.iter().copied().find(|mutant| on(*mutant)).unwrap_or(0)
}

pub fn never() -> ! {
    finish("", 1)
}

pub fn plus<T>(value: T, amount: i64) -> T {
    let number = probe::of(&value).wrapping_add(amount);
    like(value, number)
}

pub fn absolute<T>(value: T) -> T {
    let number = probe::of(&value).wrapping_abs();
    like(value, number)
}

/// `number`, in the type of `value`. The run ends if it has no place there.
pub fn like<T>(mut value: T, number: i64) -> T {
    // SAFETY: the pointer is to a live value of the type that is named.
    unsafe { write(std::any::type_name::<T>(), &mut value as *mut T as *mut u8, number) };
    value
}

/// # Safety
///
/// `at` points to a value of the type `name`. No type of a learner's has a bare name.
unsafe fn write(name: &str, at: *mut u8, number: i64) {
    macro_rules! integers {
        ($($int:ident)*) => {
            match name {
                $(stringify!($int) => *at.cast::<$int>() = number.try_into().unwrap_or_else(|_| never()),)*
                _ => never(),
            }
        };
    }
    integers!(usize i32 u32 i64 u64 isize u8 i8 u16 i16 u128 i128)
}
