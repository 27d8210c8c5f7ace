//! What the mutants in a submission call. `language::rust::mutants` writes the calls.

use std::sync::OnceLock;

use crate::{finish, probe, setting};

/// The number of the mutant that is on, if the run is of a mutant.
pub(crate) fn chosen() -> Option<u32> {
    static CHOSEN: OnceLock<Option<u32>> = OnceLock::new();
    *CHOSEN.get_or_init(|| setting("GRADE_MUTANT"))
}

pub fn on() -> u32 {
    chosen().unwrap_or(0)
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
